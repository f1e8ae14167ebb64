// A background job: one function at a time runs on the worker thread, with cooperative
// cancellation. Neither thread ever waits for the other.
#pragma once

#include "platform.h"

#include <stdatomic.h>

// It should return soon after `*is_cancelled` becomes true.
typedef void JobFunction(void *data, const atomic_bool *is_cancelled);

typedef struct {
    // While this is true, `data` belongs to the worker. Atomic stores publish earlier writes, so
    // once it reads false, the frame thread sees all of the job's results.
    atomic_bool is_running;
    atomic_bool is_cancelled;
    JobFunction *function;
    void *data;
} Job;

// Returns false, and starts nothing, while the previous job is still running.
static inline bool job_start(Job *job, Platform *platform, JobFunction *function, void *data) {
    if (job->is_running) {
        return false;
    }
    job->function = function;
    job->data = data;
    job->is_cancelled = false;
    job->is_running = true;
    platform->wake_worker(platform);
    return true;
}

static inline void job_cancel(Job *job) {
    job->is_cancelled = true;
}

// The worker thread's side, for game_think.
static inline void job_run(Job *job) {
    if (job->is_running) {
        job->function(job->data, &job->is_cancelled);
        job->is_running = false;
    }
}
