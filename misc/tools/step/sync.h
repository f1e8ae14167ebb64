// `step sync`: brings the current folder the files that are not typed, and loses none of its own.
#pragma once

#include "history.h"

void sync_step(const History *history, const Step *step);
