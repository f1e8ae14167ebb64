// Survival: one rally against an opponent who never misses, with a ball that keeps speeding up.
#pragma once

#include "frontend/app.h"
#include "pong/pong.h"

extern const Module SURVIVAL_MODULE;

void survival_start_match(Pong *pong, int variant, Random *random);
