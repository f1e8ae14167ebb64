// Non-blocking UDP sockets, through Winsock. See sockets.c.
#pragma once

#include "platform.h"

// Fills in the four socket functions of `platform`.
void sockets_init(Platform *platform);

// A packet posts no window message, so the main loop must keep polling while this is true.
bool sockets_are_open(void);
