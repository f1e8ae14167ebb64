// Background threads: a thread pool for blocking I/O, and a worker thread, woken by an auto-reset
// event, for long computations. If a thread cannot be created, the caller's thread does the work:
// a window that stalls is better than a move or a save that never happens.
//
// To reuse it, copy threads.c and threads.h. It needs no extra library.
#include "threads.h"

#define WIN32_LEAN_AND_MEAN
#include <windows.h>

#include <assert.h>
#include <stdlib.h>

typedef struct {
    ThreadFunction *function;
    void *data;
} ThreadTask;

static struct {
    ThreadTask task;
    HANDLE wake_event, thread;
} worker;

static DWORD WINAPI run_pooled_task(void *parameter) {
    ThreadTask task = *(ThreadTask *)parameter;
    free(parameter);
    task.function(task.data);
    return 0;
}

void threads_run_task(ThreadFunction *function, void *data) {
    ThreadTask *task = malloc(sizeof *task); // On the heap, because it outlives this call.
    if (task) {
        *task = (ThreadTask){function, data};
    }
    if (!task || !QueueUserWorkItem(run_pooled_task, task, WT_EXECUTELONGFUNCTION)) {
        free(task);
        function(data);
    }
}

static DWORD WINAPI run_worker_thread(void *) {
    SetThreadPriority(GetCurrentThread(), THREAD_PRIORITY_BELOW_NORMAL); // Frames come first.
    while (WaitForSingleObject(worker.wake_event, INFINITE) == WAIT_OBJECT_0) {
        worker.task.function(worker.task.data);
    }
    return 0;
}

void threads_wake_worker(ThreadFunction *function, void *data) {
    if (!worker.wake_event) {
        worker.task = (ThreadTask){function, data};
        worker.wake_event = CreateEventW(nullptr, FALSE, FALSE, nullptr);
        worker.thread = CreateThread(nullptr, 0, run_worker_thread, nullptr, 0, nullptr);
    }
    assert(function == worker.task.function && data == worker.task.data);
    if (!worker.thread || !SetEvent(worker.wake_event)) {
        function(data);
    }
}

void threads_sleep(int milliseconds) {
    Sleep((DWORD)milliseconds);
}
