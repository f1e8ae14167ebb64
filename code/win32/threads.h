// Background threads. See threads.c.
#pragma once

typedef void ThreadFunction(void *data);

// Calls function(data) once, on a thread from the system's thread pool. It may block.
void threads_run_task(ThreadFunction *function, void *data);

// Calls function(data) on the one worker thread, which has a low priority. Wake-ups that arrive
// during a call are merged into one more call. Every call must pass the same arguments.
void threads_wake_worker(ThreadFunction *function, void *data);

void threads_sleep(int milliseconds);
