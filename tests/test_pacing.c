#include "check.h"
#include "win32/frame_pacing.h"

enum { AT_60_HERTZ = 16666, AT_59_94_HERTZ = 16683, AT_144_HERTZ = 6944, VBLANK_TIME = 5000000 };

TEST(frames_come_at_the_rate_of_the_windows_own_monitor) {
    CHECK(choose_frame_schedule(144, AT_60_HERTZ, VBLANK_TIME).period == AT_144_HERTZ);
    CHECK(choose_frame_schedule(60, AT_144_HERTZ, VBLANK_TIME).period == AT_60_HERTZ);
    CHECK(choose_frame_schedule(59, AT_59_94_HERTZ, VBLANK_TIME).period == AT_59_94_HERTZ);
    CHECK(choose_frame_schedule(60, AT_59_94_HERTZ, VBLANK_TIME).period == AT_59_94_HERTZ);
}

TEST(a_rate_that_cannot_be_true_is_not_used) {
    CHECK(choose_frame_schedule(1, AT_144_HERTZ, VBLANK_TIME).period == AT_144_HERTZ);
    CHECK(choose_frame_schedule(144, 0, 0).period == AT_144_HERTZ);
    CHECK(choose_frame_schedule(0, 0, 0).period == AT_60_HERTZ);
    CHECK(choose_frame_schedule(0, 3, VBLANK_TIME).period == AT_60_HERTZ);
}

TEST(a_frame_begins_with_time_to_spare_before_the_blank) {
    FrameSchedule slow = choose_frame_schedule(60, AT_60_HERTZ, VBLANK_TIME);
    CHECK(get_next_frame_time(slow, VBLANK_TIME) == VBLANK_TIME + AT_60_HERTZ - 4000);
    CHECK(get_next_frame_time(slow, VBLANK_TIME - 4000) == VBLANK_TIME + AT_60_HERTZ - 4000);
    CHECK(get_next_frame_time(slow, VBLANK_TIME - 4001) ==
          VBLANK_TIME - 4000); // The blank may be one yet to come.
    FrameSchedule fast = choose_frame_schedule(144, AT_144_HERTZ, VBLANK_TIME);
    CHECK(get_next_frame_time(fast, VBLANK_TIME) == VBLANK_TIME + AT_144_HERTZ / 2);
}
