#include "play.h"
#include "pong/sounds.h"

#include <stdlib.h>
#include <string.h>

static Sample second[SAMPLES_PER_SECOND];

typedef struct {
    int peak_left, peak_right, largest_jump, cycles, length;
} Heard;

static Heard listen_to(const Sample *samples) {
    Heard heard = {0};
    for (int i = 0; i < SAMPLES_PER_SECOND; i++) {
        int before = i > 0 ? samples[i - 1].left : 0;
        heard.peak_left = max_int(heard.peak_left, abs(samples[i].left));
        heard.peak_right = max_int(heard.peak_right, abs(samples[i].right));
        heard.largest_jump = max_int(heard.largest_jump, abs(samples[i].left - before));
        heard.cycles += before <= 0 && samples[i].left > 0;
        heard.length = samples[i].left ? i + 1 : heard.length;
    }
    return heard;
}

static Heard mix_tones(Tone tone, int copies) {
    Mixer mixer = {0};
    for (int i = 0; i < copies; i++) {
        mixer_play(&mixer, tone);
    }
    CHECK(mixer_mix(&mixer, second, SAMPLES_PER_SECOND));
    CHECK(!mixer_mix(&mixer, (Sample[1]){{0}}, 1));
    return listen_to(second);
}

TEST(a_tone_has_its_pitch_length_and_side_and_no_click) {
    Heard heard =
        mix_tones((Tone){.hertz = 440, .seconds = 0.5f, .loudness = 0.5f, .pan = -0.5f}, 1);
    CHECK(abs(heard.cycles - 220) <= 1 && abs(heard.length - SAMPLES_PER_SECOND / 2) < 50);
    CHECK(heard.peak_left > heard.peak_right * 3 / 2 && heard.peak_right > 0);
    // The wave's own steepest slope is 8 x 440 / 48000 of its height.
    CHECK(heard.largest_jump < INT16_MAX / 2 * 8 * 440 / SAMPLES_PER_SECOND + 50);
}

TEST(any_number_of_tones_at_once_does_not_clip) {
    Heard heard = mix_tones((Tone){.hertz = 300, .seconds = 0.2f, .loudness = 0.5f}, 100);
    CHECK(heard.peak_left > INT16_MAX / 2 && heard.peak_left < INT16_MAX - 100);
    CHECK(abs(heard.cycles - 60) <= 1);
}

TEST(the_size_of_the_buffers_does_not_change_the_sound) {
    Tone tone = {.hertz = 523, .seconds = 0.3f, .loudness = 0.5f, .delay = 0.1f};
    mix_tones(tone, 1);
    Mixer mixer = {0};
    mixer_play(&mixer, tone);
    Random random = {1};
    Sample piece[500];
    for (int at = 0, count = 0; at + 500 < SAMPLES_PER_SECOND; at += count) {
        count = (int)(random_next(&random) % 500);
        mixer_mix(&mixer, piece, count);
        CHECK(memcmp(piece, second + at, (size_t)count * sizeof *piece) == 0);
    }
}

TEST(the_1972_rules_have_their_three_square_tones) {
    const Events events[] = {{.returned = true}, {.bounced = true}, {.scored = true}};
    const float expected[][2] = {{490, 1.0f / 60}, {245, 1.0f / 60}, {245, 0.24f}};
    for (int i = 0; i < 3; i++) {
        Pong pong = {.rule_set = RULES_1972,
                     .match = {.rules = RULES[RULES_1972], .events = events[i]}};
        Sounds sounds = {0};
        pong_add_sounds(&pong, LEFT, &sounds);
        Tone tone = sounds.tones[0];
        CHECK(tone.square && tone.hertz == expected[i][0] && tone.seconds == expected[i][1]);
        Heard heard = mix_tones(tone, 1);
        CHECK(abs(second[0].left) < 100 && abs(second[heard.length - 1].left) < 200);
    }
}

TEST(a_slide_changes_the_pitch_and_noise_has_none) {
    Heard falling =
        mix_tones((Tone){.hertz = 400, .seconds = 0.5f, .loudness = 0.5f, .slide = -200}, 1);
    CHECK(abs(falling.cycles - 150) <= 1);
    Tone hiss = {.hertz = 400, .seconds = 0.5f, .loudness = 0.5f, .noise = true};
    Heard dull = mix_tones(hiss, 1);
    hiss.hertz = 4000;
    CHECK(dull.cycles > 600 && mix_tones(hiss, 1).cycles > 2 * dull.cycles);
}

static Sounds sounds_of(RuleSet rule_set, Events events, int left_score, int listener) {
    Pong pong = {
        .rule_set = rule_set,
        .match = {RULES[rule_set], .scores = {left_score}, .loser = RIGHT, .events = events}};
    Sounds sounds = {0};
    pong_add_sounds(&pong, listener, &sounds);
    return sounds;
}

static bool ends_rising(Sounds sounds) {
    return sounds.tones[sounds.count - 1].hertz > sounds.tones[sounds.count - 2].hertz;
}

TEST(good_news_sounds_higher_than_bad_and_a_hit_has_an_impact) {
    for (RuleSet set = 0; set < RULE_SET_COUNT; set++) {
        Events point = {.scored = true};
        Sounds scored = sounds_of(set, point, 1, LEFT);
        CHECK(scored.count < 4 &&
              scored.tones[0].hertz > sounds_of(set, point, 1, RIGHT).tones[0].hertz);
        CHECK(ends_rising(sounds_of(set, point, RULES[set].points, LEFT)));
        CHECK(ends_rising(sounds_of(set, point, RULES[set].points, NEITHER_SIDE)));
        Sounds lost = sounds_of(set, point, RULES[set].points, RIGHT);
        CHECK(lost.count > 4 && !ends_rising(lost));
        Sounds hit = sounds_of(set, (Events){.returned = true}, 0, LEFT);
        CHECK(!hit.tones[0].noise && hit.tones[1].noise && hit.tones[2].slide < 0);
    }
}

static Heard hear_game(const char *script) {
    play(script);
    game_mix(&game.platform, second, SAMPLES_PER_SECOND);
    return listen_to(second);
}

TEST(the_game_is_heard_where_it_happens_unless_muted) {
    start("--play pong --p1 hard");
    CHECK(hear_game("wait 1.6").peak_left > 1000);
    Heard hit = hear_game("wait 0.6");
    CHECK(hit.peak_left > 2 * hit.peak_right && hit.peak_right > 0);
    start("");
    CHECK(hear_game("wait 5").length == 0 && hear_game("tap down").length > 0);
    start("--play pong --mute");
    CHECK(hear_game("wait 3").length == 0);
}

TEST(a_tone_of_no_length_does_not_spoil_the_others) {
    Mixer mixer = {0};
    mixer_play(&mixer, (Tone){.hertz = 440, .seconds = 0.5f, .loudness = 0.5f});
    mixer_play(&mixer, (Tone){.hertz = 440, .loudness = 0.5f});
    mixer_mix(&mixer, second, SAMPLES_PER_SECOND);
    CHECK(abs(listen_to(second).cycles - 220) <= 1);
}
