/* A spatial index: finds which of many boxes overlap a given one. It is built in one go, and can
 * then be read from any number of threads. */
#pragma once

#include "array.h"
#include "vec.h"

#include <stdint.h>

/* All zeros is an empty grid. */
typedef struct {
    ARRAY(Box) boxes; /* the caller fills this, then builds; an item is an index into it */
    Box bounds;       /* of all the boxes */
    Vec origin;
    double cells_per_pixel;
    int columns, rows;
    ARRAY(int) starts; /* for each cell, and one past the last: where its entries begin */
    ARRAY(int) entries;
} Grid;

typedef struct {
    int left, top, right, bottom;
} CellRange;

/* One search in progress; see grid_next(). */
typedef struct {
    const Grid *grid;
    Box box;
    CellRange cells;
    int column, row, entry, end;
    int effort;    /* cells and entries looked at so far */
    bool by_boxes; /* it goes through all the boxes, and not through cells */
} GridSearch;

/* The cells divide only what lies within `focus`, so one stray box far away cannot make them all
 * coarse; what lies beyond is still found. `cells` is roughly how many to use. */
void grid_build(Grid *grid, Box focus, int cells);
void grid_clear(Grid *grid);

static inline int grid_column(const Grid *grid, double x)
{
    return (int)clamp((x - grid->origin.x) * grid->cells_per_pixel, 0, grid->columns - 1);
}

static inline int grid_row(const Grid *grid, double y)
{
    return (int)clamp((y - grid->origin.y) * grid->cells_per_pixel, 0, grid->rows - 1);
}

static inline CellRange grid_cells(const Grid *grid, Box box)
{
    return (CellRange){grid_column(grid, box.min.x), grid_row(grid, box.min.y),
                       grid_column(grid, box.max.x), grid_row(grid, box.max.y)};
}

static inline GridSearch grid_search(const Grid *grid, Box box)
{
    CellRange cells = {0, 0, -1, -1};
    if (grid->boxes.count > 0 && box_overlaps(box, grid->bounds))
        cells = grid_cells(grid, box);
    /* A wide search of a fine grid would meet far more cells than there are boxes. */
    int count = grid->boxes.count;
    if ((cells.right - cells.left + 1) * (cells.bottom - cells.top + 1) > count / 2)
        return (GridSearch){grid, box, .end = count, .effort = count, .by_boxes = true};
    return (GridSearch){grid, box, cells, cells.left - 1, cells.top, 0, 0, 0, false};
}

/* A box may lie in many cells. It is reported in the first one that it shares with the search. */
static inline bool grid_reports_here(const GridSearch *search, Box box)
{
    return (search->column == search->cells.left ||
            search->column == grid_column(search->grid, box.min.x)) &&
           (search->row == search->cells.top || search->row == grid_row(search->grid, box.min.y));
}

static inline int grid_next_by_boxes(GridSearch *search)
{
    while (search->entry < search->end) {
        if (box_overlaps(search->grid->boxes.items[search->entry++], search->box))
            return search->entry - 1;
    }
    return -1;
}

/* The next item whose box overlaps the search's, each once; then -1. */
static inline int grid_next(GridSearch *search)
{
    const Grid *grid = search->grid;
    if (search->by_boxes)
        return grid_next_by_boxes(search);
    for (;;) {
        while (search->entry < search->end) {
            int item = grid->entries.items[search->entry++];
            Box box = grid->boxes.items[item];
            if (box_overlaps(box, search->box) && grid_reports_here(search, box))
                return item;
        }
        if (++search->column > search->cells.right) {
            search->column = search->cells.left;
            search->row++;
        }
        if (search->row > search->cells.bottom)
            return -1;
        const int *start = &grid->starts.items[search->row * grid->columns + search->column];
        search->entry = start[0];
        search->end = start[1];
        search->effort += 1 + start[1] - start[0];
    }
}

/* The item whose box's centre is nearest to `point`, the lowest among equals; -1 if there is none.
 * Adds the work done to `effort`. */
int grid_nearest(const Grid *grid, Vec point, int64_t *effort);
