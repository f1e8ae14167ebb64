// Allocation tracking, so that a hot reload can free the memory that the old code allocated.
#pragma once

#include "platform.h"

typedef struct Allocation Allocation; // A linked list.

// Replaces platform->allocate_memory with a wrapper that records each allocation.
void allocations_start_tracking(Platform *platform);
// Allocates without recording it. Free it with VirtualFree.
void *allocations_allocate_untracked(size_t size);
// From now on, this thread's allocations go to `*list`, or to the running code's for nullptr.
void allocations_redirect(Allocation **list);
// Makes `list` the running code's, and returns the one that was.
Allocation *allocations_exchange(Allocation *list);
// Whether any word of `memory` could be a pointer into one of the allocations.
bool allocations_are_referenced(const Allocation *list, const void *memory, size_t size);
void allocations_free(Allocation *list);
