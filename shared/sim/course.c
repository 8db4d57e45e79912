#include "course.h"

void course_set_stakes(Course *course, int tick, Stakes stakes)
{
    while (course->changes.count > 0 && course_length(course) >= tick)
        course->changes.count--;
    ARRAY_PUSH(course->changes, (StakesChange){tick, stakes});
}

int course_length(const Course *course)
{
    return course->changes.count > 0 ? course->changes.items[course->changes.count - 1].tick : 0;
}

void course_step(const Course *course, World *world)
{
    Input input = tape_input(&course->tape, world->state.tick);
    EACH (const StakesChange, change, course->changes)
        if (change->tick == world->state.tick)
            world_set_stakes(world, change->stakes);
    world_step(world, &input);
}

void course_assign(Course *to, const Course *from)
{
    if (to == from)
        return;
    to->start = from->start;
    tape_assign(&to->tape, &from->tape);
    ARRAY_COPY(to->changes, from->changes);
}

void course_clear(Course *course)
{
    tape_clear(&course->tape);
    free(course->changes.items);
    *course = (Course){0};
}
