// `step show`.
#pragma once

#include "history.h"

// Prints what a step asks the reader to type, and names what it brings besides.
int show_step(const History *history, const Step *step);
