#include "check.h"
#include "kit/camera.h"
#include "kit/random.h"
#include "kit/vector.h"

static bool is_near(Vec2 a, Vec2 b) {
    return vec2_get_length(vec2_subtract(a, b)) < 0.001f;
}

TEST(a_vector_is_restored_from_its_angle_and_length_or_its_direction) {
    Random random = {1};
    for (int i = 0; i < 1000; i++) {
        Vec2 vector = {random_between(&random, -100, 100), random_between(&random, -100, 100)};
        float length = vec2_get_length(vector);
        CHECK(is_near(vec2_from_polar(vec2_get_angle(vector), length), vector));
        CHECK(is_near(vec2_scale(vec2_normalize(vector), length), vector));
    }
    CHECK(is_near(vec2_normalize((Vec2){}), (Vec2){}));
    CHECK(is_near(vec2_add((Vec2){1, 2}, vec2_from_polar(PI / 2, 3)), (Vec2){1, 5}));
}

TEST(circles_overlap_only_if_nearer_than_the_sum_of_their_radii) {
    CHECK(!circles_overlap((Vec2){0, 0}, 2, (Vec2){3, 4}, 3));
    CHECK(circles_overlap((Vec2){0, 0}, 2, (Vec2){3, 4}, 3.1f));
}

TEST(a_following_camera_stops_at_the_edge_of_the_world_and_centers_a_small_one) {
    const Box world = {{0, 0}, {400, 20}};
    CHECK(
        is_near(camera_follow((Camera){}, (Vec2){10, 15}, VIEW_SIZE, world).target, (Vec2){10, 0}));
    Camera zoomed = camera_follow((Camera){.zoom = 2}, (Vec2){399, 0}, VIEW_SIZE, world);
    CHECK(is_near(zoomed.target, (Vec2){352, 0}) && zoomed.zoom == 2);
}
