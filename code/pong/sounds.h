// Event-driven audio: the events of each tick become synthesized tones.
#pragma once

#include "kit/sound.h"
#include "pong/pong.h"

// Adds the sounds of the tick that has just been simulated, for the player on side `listener`.
// With NEITHER_SIDE, every point sounds like a point won.
void pong_add_sounds(const Pong *pong, int listener, Sounds *sounds);
