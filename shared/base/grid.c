#include "grid.h"

enum { ENTRIES_PER_BOX = 8 };

static void lay_cells(Grid *grid, Vec extent, double side)
{
    grid->cells_per_pixel = 1 / side;
    grid->columns = (int)(extent.x / side) + 1;
    grid->rows = (int)(extent.y / side) + 1;
}

static int64_t count_entries(const Grid *grid)
{
    int64_t entries = 0;
    EACH (const Box, box, grid->boxes) {
        CellRange range = grid_cells(grid, *box);
        entries += (int64_t)(range.right - range.left + 1) * (range.bottom - range.top + 1);
    }
    return entries;
}

/* Large boxes fill many cells each, so the cells grow until the entries are few enough. */
static int choose_cells(Grid *grid, Box focus, int cells)
{
    grid->origin = box_clamp(focus, grid->bounds.min);
    Vec extent = vec_sub(box_clamp(focus, grid->bounds.max), grid->origin);
    double side = greater(sqrt(extent.x * extent.y / cells), (extent.x + extent.y) / cells);
    side = greater(side, 1);
    for (;;) {
        lay_cells(grid, extent, side);
        int64_t entries = count_entries(grid);
        if (entries <= ENTRIES_PER_BOX * (int64_t)grid->boxes.count + cells)
            return (int)entries;
        side *= 1.5;
    }
}

/* Steps each cell's counter for each of its boxes. With `entries`, also files the boxes there. */
static void visit_cells(Grid *grid, int *counters, int *entries)
{
    for (int item = 0; item < grid->boxes.count; item++) {
        CellRange range = grid_cells(grid, grid->boxes.items[item]);
        for (int row = range.top; row <= range.bottom; row++) {
            for (int column = range.left; column <= range.right; column++) {
                int place = counters[row * grid->columns + column]++;
                if (entries)
                    entries[place] = item;
            }
        }
    }
}

void grid_build(Grid *grid, Box focus, int cells)
{
    grid->bounds = box_empty();
    EACH (const Box, box, grid->boxes)
        grid->bounds = box_join(grid->bounds, *box);
    if (grid->boxes.count == 0)
        return;
    int entries = choose_cells(grid, focus, cells);
    ARRAY_RESIZE(grid->entries, entries);
    ARRAY_RESIZE(grid->starts, grid->columns * grid->rows + 2);

    /* A counting sort, shifted so that filing leaves each cell's start in its own place. */
    int *starts = memset(grid->starts.items, 0, ARRAY_BYTES(grid->starts));
    visit_cells(grid, starts + 2, NULL);
    for (int i = 1; i < grid->starts.count; i++)
        starts[i] += starts[i - 1];
    visit_cells(grid, starts + 1, grid->entries.items);
}

void grid_clear(Grid *grid)
{
    free(grid->boxes.items);
    free(grid->starts.items);
    free(grid->entries.items);
    *grid = (Grid){0};
}

int grid_nearest(const Grid *grid, Vec point, int64_t *effort)
{
    if (grid->boxes.count <= 1)
        return grid->boxes.count - 1;
    double gap = vec_distance(point, box_clamp(grid->bounds, point));
    double depth = 1 / grid->cells_per_pixel;
    for (;;) {
        double reach = gap + depth;
        double best = reach;
        int nearest = -1;
        GridSearch search = grid_search(grid, box_around(point, vec(reach, reach)));
        for (int item; (item = grid_next(&search)) >= 0;) {
            double distance = vec_distance(point, box_centre(grid->boxes.items[item]));
            if (distance < best || (distance == best && item < nearest)) {
                best = distance;
                nearest = item;
            }
        }
        *effort += search.effort;
        if (nearest >= 0)
            return nearest;
        depth *= 2;
    }
}
