#include "runner.h"

#include "seeker.h"

enum {
    SNAPSHOT_BYTES = 192 << 20,
    /* A crowd is surveyed only once the designer has paused, so as to leave the cores to drawing.
     */
    CROWD = 5000,
    QUIET_MICROSECONDS = 400000,
};

typedef struct {
    const Stage *stage;
    Course course;
    IdSet *wanted;
    int least_length, most_length;
} Job;

struct Runner {
    GThread *thread;
    GMutex mutex; /* guards all below, but for what is the thread's own */
    GCond work, news;
    bool quitting;
    Job *next; /* until the thread has taken it */
    int target;
    gint64 asked_at;
    enum { SEEKING, ARRIVED, TAKEN } seek;
    World *arrival;
    Survey survey;
    bool has_survey, finished;
    size_t size;

    /* The thread's own. */
    Job *job;
    Seeker *seeker;
    World *spare;
};

static void job_free(Job *job)
{
    stage_unref(job->stage);
    course_clear(&job->course);
    ids_unref(job->wanted);
    g_free(job);
}

/* Each of the thread's tasks is entered and left with the lock, and lets go of it to simulate. What
 * it has worked out counts only if no new job has come meanwhile. */

static void note_scout(Runner *runner)
{
    const Survey *survey = &runner->survey;
    survey_note(&runner->survey, seeker_scout(runner->seeker));
    runner->size = seeker_size(runner->seeker);
    runner->finished = survey->status != STATUS_PLAYING ||
                       survey->tick >= runner->job->most_length ||
                       (survey->all_over && survey->tick >= runner->job->least_length);
    if (runner->finished)
        g_cond_signal(&runner->news);
}

static void begin_job(Runner *runner)
{
    Job *job = g_steal_pointer(&runner->next);
    Survey old = runner->survey;
    Survey new = {0};
    runner->survey = new;
    g_mutex_unlock(&runner->mutex);
    survey_clear(&old);
    g_clear_pointer(&runner->seeker, seeker_free);
    g_clear_pointer(&runner->job, job_free);
    runner->job = job;
    runner->seeker = seeker_new(job->stage, &job->course, SNAPSHOT_BYTES);
    survey_start(&new, job->stage, job->wanted);
    g_mutex_lock(&runner->mutex);
    runner->survey = new;
    runner->has_survey = !runner->next;
    if (!runner->next)
        note_scout(runner);
}

static void explore(Runner *runner)
{
    g_mutex_unlock(&runner->mutex);
    seeker_explore(runner->seeker);
    g_mutex_lock(&runner->mutex);
    if (!runner->next)
        note_scout(runner);
}

static void approach(Runner *runner)
{
    int target = runner->target;
    const World *scout = seeker_scout(runner->seeker);
    if (scout->state.tick < target && scout->state.status == STATUS_PLAYING) {
        explore(runner);
        return;
    }
    g_mutex_unlock(&runner->mutex);
    const World *world = seeker_seek(runner->seeker, target, 1);
    bool there = world == scout || world->state.tick == target;
    if (there && runner->spare)
        world_assign(runner->spare, world);
    else if (there)
        runner->spare = world_copy(world);
    g_mutex_lock(&runner->mutex);
    if (!there || runner->next || runner->target != target)
        return;
    World *arrival = runner->spare;
    runner->spare = runner->arrival;
    runner->arrival = arrival;
    runner->seek = ARRIVED;
    g_cond_signal(&runner->news);
}

static gpointer run(gpointer data)
{
    Runner *runner = data;
    g_mutex_lock(&runner->mutex);
    while (!runner->quitting) {
        gint64 quiet_at = runner->asked_at + QUIET_MICROSECONDS;
        if (runner->next)
            begin_job(runner);
        else if (runner->job && runner->seek == SEEKING)
            approach(runner);
        else if (!runner->job || runner->finished)
            g_cond_wait(&runner->work, &runner->mutex);
        else if (seeker_scout(runner->seeker)->actors.count > CROWD &&
                 g_get_monotonic_time() < quiet_at)
            g_cond_wait_until(&runner->work, &runner->mutex, quiet_at);
        else
            explore(runner);
    }
    g_mutex_unlock(&runner->mutex);
    return NULL;
}

Runner *runner_new(void)
{
    Runner *runner = g_new0(Runner, 1);
    g_mutex_init(&runner->mutex);
    g_cond_init(&runner->work);
    g_cond_init(&runner->news);
    runner->thread = g_thread_new("preview", run, runner);
    return runner;
}

void runner_free(Runner *runner)
{
    g_mutex_lock(&runner->mutex);
    runner->quitting = true;
    g_cond_signal(&runner->work);
    g_mutex_unlock(&runner->mutex);
    g_thread_join(runner->thread);
    g_clear_pointer(&runner->next, job_free);
    g_clear_pointer(&runner->job, job_free);
    seeker_free(runner->seeker);
    world_free(runner->spare);
    world_free(runner->arrival);
    survey_clear(&runner->survey);
    g_cond_clear(&runner->work);
    g_cond_clear(&runner->news);
    g_mutex_clear(&runner->mutex);
    g_free(runner);
}

static void ask(Runner *runner)
{
    runner->seek = SEEKING;
    runner->asked_at = g_get_monotonic_time();
    g_cond_signal(&runner->work);
}

void runner_start(Runner *runner, const Stage *stage, const Course *course, IdSet *wanted,
                  int least_length, int most_length)
{
    Job *job = g_new(Job, 1);
    *job = (Job){stage_ref(stage), .wanted = ids_ref(wanted), least_length, most_length};
    course_assign(&job->course, course);
    g_mutex_lock(&runner->mutex);
    Job *overtaken = runner->next;
    runner->next = job;
    runner->has_survey = runner->finished = false;
    ask(runner);
    g_mutex_unlock(&runner->mutex);
    if (overtaken)
        job_free(overtaken);
}

void runner_seek(Runner *runner, int tick)
{
    g_mutex_lock(&runner->mutex);
    if (tick != runner->target)
        ask(runner);
    runner->target = tick;
    g_mutex_unlock(&runner->mutex);
}

static bool wait_for_news(Runner *runner, gint64 deadline)
{
    return g_get_monotonic_time() < deadline &&
           g_cond_wait_until(&runner->news, &runner->mutex, deadline);
}

bool runner_take(Runner *runner, World **world, gint64 microseconds)
{
    gint64 deadline = g_get_monotonic_time() + microseconds;
    g_mutex_lock(&runner->mutex);
    while (runner->seek == SEEKING && wait_for_news(runner, deadline)) {
    }
    if (runner->seek == ARRIVED) {
        World *old = *world;
        *world = runner->arrival;
        runner->arrival = old;
        runner->seek = TAKEN;
    }
    bool there = runner->seek == TAKEN;
    g_mutex_unlock(&runner->mutex);
    return there;
}

bool runner_finish(Runner *runner, gint64 microseconds)
{
    gint64 deadline = g_get_monotonic_time() + microseconds;
    g_mutex_lock(&runner->mutex);
    while (!runner->finished && wait_for_news(runner, deadline)) {
    }
    bool finished = runner->finished;
    g_mutex_unlock(&runner->mutex);
    return finished;
}

const Survey *runner_lock(Runner *runner)
{
    g_mutex_lock(&runner->mutex);
    return runner->has_survey ? &runner->survey : NULL;
}

void runner_unlock(Runner *runner)
{
    g_mutex_unlock(&runner->mutex);
}

size_t runner_size(Runner *runner)
{
    g_mutex_lock(&runner->mutex);
    size_t size = runner->size;
    g_mutex_unlock(&runner->mutex);
    return size;
}
