// The replay viewer: transport controls and a timeline over a session with replay players.
#pragma once

#include "pong/session.h"

enum { MAX_KEYFRAMES = 64 };

typedef struct {
    bool is_paused, is_kept;
    int speed, accumulator;            // In quarters of a tick.
    Playback index_cursor;             // Runs ahead, a little each tick, to find the points.
    Playback keyframes[MAX_KEYFRAMES]; // One at each point.
    int keyframe_count;
    Session session;
} ReplayViewer;

extern const Module REPLAY_VIEWER_MODULE;

// Copies the replay, and pushes the viewer's screen.
void replay_viewer_open(App *app, const Replay *replay, bool is_kept);
