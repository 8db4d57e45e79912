/* Each segment is shifted sideways, and whatever then lies inside the corridor is cut away. The
 * cut is a hair shallow, so that pieces overlap where they meet and never leave a gap. */
#include "corridor.h"

#include "grid.h"
#include "sweep.h"

enum { MOST_EFFORT = 30000000 };

static const double shallow = 0.998;   /* of the half width */
static const double arc_chord = 0.08;  /* of the half width; it sags by less than the cut spares */
static const double joining_gap = 0.1; /* of the half width: the most that is bridged */

typedef struct {
    double from, to;
} Cut;

typedef struct {
    ARRAY(Segment) segments; /* of the centre line */
    Grid grid;
    double half;
    ARRAY(Cut) cuts;
    Polyline side; /* the one being drawn */
    Polylines *sides;
    int effort;
} Corridor;

static bool find_crossing(Segment one, Segment other, Vec *crossing)
{
    Vec span = vec_sub(one.b, one.a);
    Vec other_span = vec_sub(other.b, other.a);
    double turn = vec_cross(span, other_span);
    if (turn == 0)
        return false;
    double share = vec_cross(vec_sub(other.a, one.a), other_span) / turn;
    double other_share = vec_cross(vec_sub(other.a, one.a), span) / turn;
    if (share < 0 || share > 1 || other_share < 0 || other_share > 1)
        return false;
    *crossing = vec_along(one.a, span, share);
    return true;
}

/* Makes the side end where `next` begins, moving both to their crossing if they have one. */
static bool join(Corridor *corridor, Segment *next)
{
    Polyline *side = &corridor->side;
    Vec *end = &side->items[side->count - 1];
    if (vec_equal(*end, next->a))
        return true;
    if (vec_distance(*end, next->a) > joining_gap * corridor->half)
        return false;
    if (find_crossing((Segment){end[-1], *end}, *next, end))
        next->a = *end;
    else
        ARRAY_PUSH(*side, next->a);
    return true;
}

static void end_side(Corridor *corridor)
{
    Polyline *side = &corridor->side;
    if (side->count == 0)
        return;
    Segment first = {side->items[0], side->items[1]};
    if (side->count > 3 && join(corridor, &first))
        side->items[0] = first.a;
    ARRAY_PUSH(*corridor->sides, *side);
    *side = (Polyline){0};
}

static void keep(Corridor *corridor, Segment piece)
{
    if (corridor->side.count > 0 && !join(corridor, &piece))
        end_side(corridor);
    if (corridor->side.count == 0)
        ARRAY_PUSH(corridor->side, piece.a);
    ARRAY_PUSH(corridor->side, piece.b);
}

static int compare_cuts(const void *one, const void *other)
{
    return COMPARE(((const Cut *)one)->from, ((const Cut *)other)->from);
}

/* A cheap test that spares most sweeps. It errs towards yes. */
static bool may_come_within(Segment one, Segment other, double distance)
{
    Vec gap = vec_sub(one.a, other.a);
    Vec span = vec_sub(one.b, one.a);
    Vec other_span = vec_sub(other.b, other.a);
    double reach = distance + fabs(span.x) + fabs(span.y) + fabs(other_span.x) + fabs(other_span.y);
    return vec_dot(gap, gap) <= reach * reach;
}

/* Whether all of `other` lies on one side of the line through `one`, and farther than `distance`.
 * Beside a smooth line, that spares nearly all the remaining sweeps. It errs towards no. */
static bool keeps_aside(Segment one, Segment other, double distance)
{
    Vec span = vec_sub(one.b, one.a);
    double a = vec_cross(span, vec_sub(other.a, one.a)),
           b = vec_cross(span, vec_sub(other.b, one.a));
    return a * b > 0 && lesser(a * a, b * b) > 1.001 * distance * distance * vec_dot(span, span);
}

static void find_cuts(Corridor *corridor, Segment piece)
{
    double radius = corridor->half * shallow;
    Vec span = vec_sub(piece.b, piece.a);
    Box reach = box_grow(box_between(piece.a, piece.b), vec(radius, radius));
    GridSearch search = grid_search(&corridor->grid, reach);
    corridor->cuts.count = 0;
    for (int i; (i = grid_next(&search)) >= 0;) {
        Segment centre = corridor->segments.items[i];
        if (!may_come_within(piece, centre, radius) || keeps_aside(piece, centre, radius) ||
            keeps_aside(centre, piece, radius))
            continue;
        double from = sweep_capsule(piece.a, span, centre, radius);
        if (from > 1)
            continue;
        double to = 1 - sweep_capsule(piece.b, vec_scale(span, -1), centre, radius);
        if (from < to)
            ARRAY_PUSH(corridor->cuts, (Cut){from, to});
        if (from == 0 && to == 1)
            break;
    }
    corridor->effort += search.effort;
    ARRAY_SORT(corridor->cuts, compare_cuts);
}

static void add_piece(Corridor *corridor, Segment piece)
{
    if (vec_equal(piece.a, piece.b))
        return;
    find_cuts(corridor, piece);
    double from = 0;
    for (int i = 0; i < corridor->cuts.count; i++) {
        Cut cut = corridor->cuts.items[i];
        if (cut.from > from)
            keep(corridor,
                 (Segment){vec_mix(piece.a, piece.b, from), vec_mix(piece.a, piece.b, cut.from)});
        from = greater(from, cut.to);
    }
    if (from < 1)
        keep(corridor, (Segment){vec_mix(piece.a, piece.b, from), piece.b});
}

/* The arc from one unit normal to another, by way of the unit vector `middle`. */
static void add_arc(Corridor *corridor, Vec centre, Vec from, Vec middle, Vec to)
{
    if (vec_distance(from, to) <= arc_chord) {
        add_piece(corridor, (Segment){vec_along(centre, from, corridor->half),
                                      vec_along(centre, to, corridor->half)});
        return;
    }
    add_arc(corridor, centre, from, vec_unit(vec_add(from, middle)), middle);
    add_arc(corridor, centre, middle, vec_unit(vec_add(middle, to)), to);
}

/* `hand` is 1 for the right side and -1 for the left. */
static void add_side(Corridor *corridor, bool closed, double hand)
{
    int count = corridor->segments.count;
    for (int i = 0; i < count && corridor->effort < MOST_EFFORT; i++) {
        Segment segment = corridor->segments.items[i];
        Segment next = corridor->segments.items[(i + 1) % count];
        Vec way = vec_unit(vec_sub(segment.b, segment.a));
        Vec next_way = vec_unit(vec_sub(next.b, next.a));
        Vec normal = vec_scale(vec_right(way), hand);
        add_piece(corridor, (Segment){vec_along(segment.a, normal, corridor->half),
                                      vec_along(segment.b, normal, corridor->half)});
        if ((closed || i + 1 < count) && vec_cross(way, next_way) * hand <= 0)
            add_arc(corridor, segment.b, normal, vec_unit(vec_sub(way, next_way)),
                    vec_scale(vec_right(next_way), hand));
    }
    end_side(corridor);
}

bool corridor_sides(const Polyline *centre, double width, Polylines *sides, int *effort)
{
    Corridor corridor = {.half = width / 2, .sides = sides};
    for (int i = 1; i < centre->count; i++) {
        Segment segment = {centre->items[i - 1], centre->items[i]};
        if (vec_distance(segment.a, segment.b) > 0) {
            ARRAY_PUSH(corridor.segments, segment);
            ARRAY_PUSH(corridor.grid.boxes, box_between(segment.a, segment.b));
        }
    }
    if (corridor.segments.count > 0) {
        bool closed = vec_equal(centre->items[0], centre->items[centre->count - 1]);
        grid_build(&corridor.grid, polyline_bounds(centre), corridor.segments.count);
        add_side(&corridor, closed, -1);
        add_side(&corridor, closed, 1);
    }
    grid_clear(&corridor.grid);
    free(corridor.segments.items);
    free(corridor.cuts.items);
    if (effort)
        *effort += corridor.effort;
    return corridor.effort < MOST_EFFORT;
}
