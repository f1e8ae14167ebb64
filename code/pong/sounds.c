// Event-driven audio, with stereo panning by the ball's position. A note's arguments are its
// frequency in hertz, its duration in seconds, and its pan.
#include "pong/sounds.h"

constexpr float MAX_PAN = 0.7f;        // Sound in one channel only is unpleasant on headphones.
constexpr float HERTZ_PER_RETURN = 12; // The pitch rises as the rally gets longer,
enum { MAX_PITCH_STEPS = 30 };         // up to this many returns.
enum { COUNTDOWN_BEEPS = 3 };

static void add_1972_tone(const Events *events, bool is_point_won, Sounds *sounds, float pan) {
    if (events->returned || events->bounced || events->scored) {
        sounds_add(sounds, (Tone){.hertz = events->returned || is_point_won ? 490 : 245,
                                  .seconds = events->scored ? 0.24f : 1.0f / 60,
                                  .loudness = 0.25f,
                                  .pan = pan,
                                  .square = true});
    }
}

void pong_add_sounds(const Pong *pong, int listener, Sounds *sounds) {
    const Match *match = &pong->match;
    const Events *events = &match->events;
    float pan = MAX_PAN * events->position.x / match->rules.court_half.x;
    bool is_point_won = events->scored && match->loser != listener;
    if (pong->rule_set == RULES_1972) {
        add_1972_tone(events, is_point_won, sounds, pan);
    } else if (is_point_won) {
        sounds_add_note(sounds, 659, 0.1f, pan);
        sounds_add(sounds, (Tone){988, 0.22f, 0.45f, .delay = 0.08f, .pan = pan});
    } else if (events->scored) {
        sounds_add(sounds, (Tone){220, 0.35f, 0.5f, .pan = pan, .slide = -110});
    } else if (events->returned) {
        float hertz = 440 + HERTZ_PER_RETURN * (float)min_int(match->rally, MAX_PITCH_STEPS);
        sounds_add_note(sounds, hertz, 0.09f, pan);
    } else if (events->bounced) {
        sounds_add_note(sounds, 294, 0.06f, pan);
    } else if (events->served) {
        sounds_add_note(sounds, 880, 0.12f, 0);
    } else if (match->serving && !match_is_over(match) && match->countdown > 0 &&
               match->countdown * COUNTDOWN_BEEPS % match->rules.serve_ticks == 0) {
        sounds_add_note(sounds, 587, 0.06f, 0);
    }
    if (events->returned || events->bounced) {
        sounds_add_impact(sounds, events->returned ? 180 : 130, events->returned ? 0.4f : 0.2f,
                          pan);
    }
    if (is_point_won && match_is_over(match)) {
        sounds_add_fanfare(sounds);
    } else if (events->scored && match_is_over(match)) {
        sounds_add_defeat(sounds);
    }
}
