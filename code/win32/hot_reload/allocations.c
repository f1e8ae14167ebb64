// Allocation tracking, with the pointer scan of a conservative garbage collector.
#include "win32/hot_reload/allocations.h"

#define WIN32_LEAN_AND_MEAN
#include <windows.h>

#include <stdatomic.h>
#include <stdlib.h>

struct Allocation {
    void *memory;
    size_t size;
    Allocation *next;
};

static void *(*allocate_from_platform)(size_t size);
static _Atomic(Allocation *) running_list; // Atomic, because any thread may allocate.
static thread_local Allocation **redirected_list;

static void *allocate_tracked(size_t size) {
    void *memory = allocate_from_platform(size);
    Allocation *node = malloc(sizeof *node);
    if (node && redirected_list) {
        *node = (Allocation){memory, size, *redirected_list};
        *redirected_list = node;
    } else if (node) {
        *node = (Allocation){memory, size, running_list};
        while (!atomic_compare_exchange_weak(&running_list, &node->next, node)) {
        }
    }
    return memory;
}

void allocations_start_tracking(Platform *platform) {
    allocate_from_platform = platform->allocate_memory;
    platform->allocate_memory = allocate_tracked;
}

void *allocations_allocate_untracked(size_t size) {
    return allocate_from_platform(size);
}

void allocations_redirect(Allocation **list) {
    redirected_list = list;
}

Allocation *allocations_exchange(Allocation *list) {
    return atomic_exchange(&running_list, list);
}

bool allocations_are_referenced(const Allocation *list, const void *memory, size_t size) {
    const uintptr_t *words = memory;
    for (; list; list = list->next) {
        for (size_t i = 0; i < size / sizeof *words; i++) {
            if (words[i] - (uintptr_t)list->memory <= list->size) {
                return true;
            }
        }
    }
    return false;
}

void allocations_free(Allocation *list) {
    for (Allocation *next; list; list = next) {
        next = list->next;
        VirtualFree(list->memory, 0, MEM_RELEASE);
        free(list);
    }
}
