/* Effects, which follow from events and the time alone, and the HUD. */
#include "rig.h"
#include "tint.h"

static int ink_after(Rig *rig, double ticks)
{
    rig->view.offset = ticks;
    rig_draw(rig);
    return rig_ink(rig).count;
}

TEST(an_explosion_follows_from_the_time)
{
    g_autoptr(Rig) rig = rig_new(200, 200);
    rig_square(rig, 10, RED);
    rig_event(rig, EVENT_DEATH, 0, vec(80, 120));
    rig_draw(rig);
    g_assert_cmpfloat(tint_channel(pixel_at(rig->frame, 80, 120), CHANNEL_BLUE), >, 0.9);
    g_assert_cmpint(ink_after(rig, 15), >, 500);
    g_assert_cmpfloat(vec_distance(rig_ink(rig).centre, vec(80, 120)), <, 5);

    /* Letting time run on is the same as being there. */
    rig->view.offset = 0;
    rig->world.state.tick += 15;
    g_autoptr(cairo_surface_t) later = rig_draw_afresh(rig, 1);
    g_assert_cmpint(surface_difference(later, rig->frame), ==, 0);
    g_assert_cmpint(ink_after(rig, 60), ==, 0);
}

TEST(some_deaths_do_not_explode)
{
    g_autoptr(Rig) rig = rig_new(100, 100);
    rig_type(rig, ROLE_PICKUP, 8);
    rig_event(rig, EVENT_DEATH, 5, vec(50, 50));
    rig_type(rig, ROLE_DECORATION, 8);
    rig_event(rig, EVENT_DEATH, 5, vec(50, 50));
    rig_type(rig, ROLE_ENEMY, 8)->look.explosion.size = 0;
    rig_event(rig, EVENT_DEATH, 5, vec(50, 50));
    rig_type(rig, ROLE_SHOT, 8);
    Event *shot = rig_event(rig, EVENT_DEATH, 5, vec(50, 50));
    shot->index = FATE_EXPIRED;
    g_assert_cmpint(ink_after(rig, 0), ==, 0);
    shot->index = FATE_KILLED;
    g_assert_cmpint(ink_after(rig, 0), >, 0);
}

TEST(small_effects_pass)
{
    const EventKind kinds[] = {EVENT_HIT, EVENT_COLLECT, EVENT_DEATH};
    for (size_t i = 0; i < G_N_ELEMENTS(kinds); i++) {
        g_autoptr(Rig) rig = rig_new(200, 200);
        rig_type(rig, ROLE_PICKUP, 8);
        rig_event(rig, kinds[i], 0, vec(100, 100))->points = kinds[i] == EVENT_DEATH ? 50 : 0;
        g_assert_cmpint(ink_after(rig, 6), >, 20);
        g_assert_cmpint(ink_after(rig, 60), ==, 0);
    }
}

TEST(a_death_sprite_plays_once)
{
    g_autoptr(Rig) rig = rig_new(40, 40);
    Sprite *death = &rig_type(rig, ROLE_ENEMY, 5)->look.death;
    *death =
        (Sprite){rig_image(rig, 2, 1, (Color[]){RED, BLUE}), {0, 0}, {NAN, NAN}, 2, 10, 4, true};
    rig_event(rig, EVENT_DEATH, 0, vec(20, 20));
    g_assert_cmpint(ink_after(rig, 5), ==, 16);
    assert_pixel(rig, 20, 20, RED);
    g_assert_cmpint(ink_after(rig, 6), ==, 16);
    assert_pixel(rig, 20, 20, BLUE);
    g_assert_cmpint(ink_after(rig, 12), ==, 0);
}

TEST(the_screen_shakes_unless_calm)
{
    g_autoptr(Rig) rig = rig_new(100, 100);
    rig_square(rig, 5, RED)->look.explosion = (Explosion){0, 0, COLOR_UNSET, 10};
    rig_actor(rig, 50, 50);
    rig_event(rig, EVENT_DEATH, 0, vec(0, 0));
    rig_draw(rig);
    g_assert_cmpfloat(vec_distance(rig_ink(rig).centre, vec(50, 50)), >, 3);
    rig->view.calm = true;
    rig_draw(rig);
    g_assert_cmpfloat(vec_distance(rig_ink(rig).centre, vec(50, 50)), <, 0.01);
}

TEST(a_struck_wall_lights_up)
{
    g_autoptr(Rig) rig = rig_new(300, 100);
    rig_wall(rig, (Vec[]){{0, 50}, {60, 50}, {300, 50}}, 3);
    stage_seal(rig->stage);
    rig_type(rig, ROLE_ENEMY, 8);
    rig_event(rig, EVENT_BOUNCE, 0, vec(55, 42));
    rig_draw(rig);
    g_assert_cmpfloat(tint_channel(pixel_at(rig->frame, 65, 50), CHANNEL_GREEN), >, 0.4);
    assert_pixel(rig, 200, 50, RED);
    ink_after(rig, 30);
    assert_pixel(rig, 65, 50, RED);
}

static Rig *rig_with_hud(int width, int height)
{
    Rig *rig = rig_new(width, height);
    rig->view.hud = true;
    rig->view.best = 987654321;
    rig->world.state.score = 123456789;
    rig_type(rig, ROLE_PLAYER, 10);
    ARRAY_PUSH(rig->stage->spawns, (Spawn){0});
    return rig;
}

/* Even with long texts, bad UTF-8 and markup in them. */
TEST(hud_keeps_within)
{
    const int sizes[][2] = {{224, 256}, {480, 640}, {1180, 725}};
    g_autofree char *filler = g_strnfill(500, 'W');
    g_autofree char *text = g_strconcat("<b>\xff & \n", filler, NULL);
    for (size_t i = 0; i < G_N_ELEMENTS(sizes); i++) {
        double width = sizes[i][0], height = sizes[i][1];
        g_autoptr(Rig) rig = rig_with_hud(sizes[i][0], sizes[i][1]);
        rig->stage->name = text;
        ARRAY_PUSH(rig->stage->waves, (Wave){.banner = text});
        rig_event(rig, EVENT_WAVE, 30, vec(0, 0));
        rig_draw(rig);
        g_assert_cmpfloat(rig_ink(rig).bounds.min.x, >, 2);
        g_assert_cmpfloat(rig_ink(rig).bounds.max.x, <, width - 2);
        Box middle = {{0, height * 0.2}, {width, height}};
        g_assert_cmpint(ink_within(rig->frame, middle).count, >, 500);
        ink_after(rig, 150);
        g_assert_cmpint(ink_within(rig->frame, middle).count, ==, 0);
    }
}

TEST(hud_follows_the_state)
{
    g_autoptr(Rig) rig = rig_with_hud(480, 640);
    rig->stage->endless.peak = 20;
    rig->stage->types.items[0].weapon_count = 1;
    ARRAY_PUSH(rig->stage->weapons, (Weapon){.trigger = TRIGGER_FIRE, .ammo = 9});
    ARRAY_PUSH(rig->world.guns, (Gun){.ammo = 9});
    rig_actor(rig, 200, 300);
    int *shown[] = {&rig->world.state.lives, &rig->world.state.round, &rig->stage->level,
                    &rig->world.guns.items[0].ammo};
    for (size_t i = 0; i < G_N_ELEMENTS(shown); i++) {
        g_autoptr(cairo_surface_t) before = rig_draw_afresh(rig, 1);
        ++*shown[i];
        rig_draw(rig);
        g_assert_cmpint(surface_difference(before, rig->frame), >, 100);
    }
}

TEST(a_boss_bar_shows_its_health)
{
    g_autoptr(Rig) rig = rig_new(480, 640);
    rig->view.hud = true;
    rig_square(rig, 10, RED)->boss = true;
    rig_actor(rig, 240, 600)->health = 1;
    rig_draw(rig);
    Box bar = ink_within(rig->frame, (Box){{100, 0}, {380, 100}}).bounds;
    int y = (int)box_centre(bar).y, red = 0;
    for (int x = (int)bar.min.x; x < bar.max.x; x++)
        red += pixel_at(rig->frame, x, y) >> 24 == 0xff;
    g_assert_cmpfloat_with_epsilon(red / (bar.max.x - bar.min.x), 0.25, 0.01);
}
