// The Records screen.
#pragma once

#include "frontend/app.h"

typedef struct {
    int speed, paddle_size; // The filter: whose records are shown.
} RecordsScreen;

extern const Module RECORDS_SCREEN_MODULE;
