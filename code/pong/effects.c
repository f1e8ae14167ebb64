// Particle system: a fixed pool of short-lived points, emitted at each collision. Also the motion
// trail, and the timers for recoil and screen shake.
#include "pong/effects.h"

#include <string.h>

constexpr float PARTICLE_SECONDS = 0.35f;
constexpr float RECOIL_SECONDS = 0.2f;
constexpr float SHAKE_SECONDS = 0.25f;
enum { POINT_PARTICLES = 20, RETURN_PARTICLES = 8, BOUNCE_PARTICLES = 3 };
constexpr float RELEASE_SLOPE =
    4; // How fast a paddle is drawn catching up, once the ball has passed.

static void extend_trail(Effects *effects, const Match *match) {
    memmove(effects->trail + 1, effects->trail, sizeof effects->trail - sizeof(Vec2));
    effects->trail[0] = match->ball.previous;
    effects->trail_length = match->serving ? 0 : min_int(effects->trail_length + 1, TRAIL_TICKS);
}

static void emit_particles(Effects *effects, const Match *match, int count) {
    float speed = match->rules.court_half.y; // So that they look the same on any court.
    for (int i = 0; i < count; i++) {
        Particle *particle = &effects->particles[effects->next_particle_index];
        effects->next_particle_index = (effects->next_particle_index + 1) % MAX_PARTICLES;
        particle->position = match->events.position;
        particle->velocity.x =
            speed * random_between(&effects->random, -0.2f, 1) * -sign_of(particle->position.x);
        particle->velocity.y = speed * random_between(&effects->random, -0.8f, 0.8f);
        particle->life = random_between(&effects->random, 0.6f, 1);
    }
}

// One tick of linear decay, at the rate that takes `value` from 1 to 0 in `seconds`.
static float decay_value(float value, float seconds) {
    return clamp(value - TICK_SECONDS / seconds, 0, 1);
}

void effects_tick(Effects *effects, const Match *match) {
    extend_trail(effects, match);
    const Events *events = &match->events;
    if (events->scored || events->returned || events->bounced) {
        emit_particles(effects, match,
                       events->scored     ? POINT_PARTICLES
                       : events->returned ? RETURN_PARTICLES
                                          : BOUNCE_PARTICLES);
    }
    for (Particle *particle = effects->particles; particle < effects->particles + MAX_PARTICLES;
         particle++) {
        if (particle->life > 0) {
            particle->position.x += particle->velocity.x * TICK_SECONDS;
            particle->position.y += particle->velocity.y * TICK_SECONDS;
            particle->life = decay_value(particle->life, PARTICLE_SECONDS);
        }
    }
    for (int side = 0; side < SIDE_COUNT; side++) {
        bool is_hit = events->returned && get_side_at(events->position.x) == side;
        effects->recoil[side] = is_hit ? 1 : decay_value(effects->recoil[side], RECOIL_SECONDS);
    }
    effects->shake = events->scored ? 1 : decay_value(effects->shake, SHAKE_SECONDS);
}

// The simulation lets a paddle overlap a ball that has passed its face. Penetration resolution
// hides that: the paddle is drawn displaced by the overlap's depth, or the ball if a wall blocks
// the paddle.
RenderPositions effects_get_render_positions(const Match *match, float blend) {
    const Rules *rules = &match->rules;
    RenderPositions positions = {body_between_ticks(&match->ball, blend),
                                 {body_between_ticks(&match->paddles[LEFT], blend),
                                  body_between_ticks(&match->paddles[RIGHT], blend)}};
    Vec2 *ball = &positions.ball;
    Vec2 *paddle = &positions.paddles[get_side_at(ball->x)];
    float past_face = fabsf(ball->x) - rules_get_contact_x(rules);
    float past_back = fmaxf(0, past_face - 2 * (rules->paddle_half.x + rules->ball_half.x));
    float end = match->passed_end;
    float depth = rules_get_reach(rules) - end * (ball->y - paddle->y) - RELEASE_SLOPE * past_back;
    if (past_face > 0 && ball->x * match->ball.velocity.x > 0 && depth > 0) {
        float clearance = rules->court_half.y - rules->paddle_half.y + end * paddle->y;
        paddle->y -= end * fminf(depth, clearance);
        ball->y += end * fmaxf(depth - clearance, 0);
    }
    return positions;
}
