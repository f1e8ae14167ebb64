// `step diff`.
#pragma once

#include "history.h"

// Prints how the current folder differs from a step, and says whether they match.
bool compare_with_step(const History *history, const Step *step);
