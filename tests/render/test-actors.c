/* Where actors are drawn, in what order, and how their looks and states show. */
#include "rig.h"

#include "tint.h"
#include <gdk-pixbuf/gdk-pixbuf.h>

static void assert_ink(Rig *rig, double left, double top, double right, double bottom)
{
    rig_draw(rig);
    Box box = rig_ink(rig).bounds;
    g_assert_cmpfloat(box.min.x, ==, left);
    g_assert_cmpfloat(box.min.y, ==, top);
    g_assert_cmpfloat(box.max.x, ==, right);
    g_assert_cmpfloat(box.max.y, ==, bottom);
}

TEST(an_actor_is_drawn_where_it_is_between_ticks)
{
    g_autoptr(Rig) rig = rig_new(100, 100);
    rig_square(rig, 5, RED);
    rig_actor(rig, 30, 20)->from = vec(10, 20);
    assert_ink(rig, 25, 15, 35, 25);
    assert_pixel(rig, 25, 15, RED);
    rig->view.offset = -0.25;
    assert_ink(rig, 20, 15, 30, 25);
    rig->view.offset = 30;
    assert_ink(rig, 25, 15, 35, 25);
    rig->view = (View){.scale = 2, .origin = {-10, -4}};
    assert_ink(rig, 40, 26, 60, 46);
}

TEST(layers_and_then_age_decide_the_order)
{
    g_autoptr(Rig) rig = rig_new(100, 100);
    rig_square(rig, 5, GREEN)->look.layer = 1;
    rig_actor(rig, 20, 20);
    rig_square(rig, 10, BLUE);
    rig_actor(rig, 20, 20);
    rig_actor(rig, 20, 80);
    rig_square(rig, 10, WHITE);
    rig_actor(rig, 35, 20);
    rig_square(rig, 10, GREEN)->look.layer = -1;
    rig_actor(rig, 70, 80);
    rig_wall(rig, (Vec[]){{0, 80}, {100, 80}}, 2);
    rig_draw(rig);
    assert_pixel(rig, 20, 20, GREEN); /* a higher layer, though older */
    assert_pixel(rig, 27, 20, WHITE); /* the same layer, and younger */
    assert_pixel(rig, 20, 80, BLUE);
    assert_pixel(rig, 70, 80, RED);
}

TEST(a_look_turns_and_spins_only_if_it_says_so)
{
    g_autoptr(Rig) rig = rig_new(100, 100);
    ActorType *type = rig_type(rig, ROLE_ENEMY, 5);
    rig_shape(rig, type, (Vec[]){{-2, -20}, {2, -20}, {2, 0}, {-2, 0}}, 4, RED, COLOR_UNSET);
    Actor *actor = rig_actor(rig, 50, 50);
    actor->direction = 90;
    assert_ink(rig, 48, 30, 52, 50);
    type->look.rotate = true;
    type->look.digest = 100;
    rig_edit(rig);
    assert_ink(rig, 50, 48, 70, 52);
    type->look.spin = -360;
    actor->age = 30;
    assert_ink(rig, 30, 48, 50, 52);
}

TEST(a_look_grows_with_its_actor)
{
    g_autoptr(Rig) rig = rig_new(100, 100);
    rig_square(rig, 5, RED)->grow = 10;
    rig_actor(rig, 50, 50)->age = 90;
    rig_draw(rig);
    g_assert_cmpfloat_with_epsilon(sqrt(rig_ink(rig).count), 41, 1.01); /* 2 × (5 + 15) */
    assert_pixel(rig, 31, 31, RED);
}

/* Two rows of two frames of 2 × 1, which begin at (1, 0). */
static ActorType *add_sheet(Rig *rig)
{
    const Color pixels[] = {BLACK, RED, RED, GREEN, GREEN, BLACK, BLUE, BLUE, WHITE, WHITE};
    ActorType *type = rig_type(rig, ROLE_ENEMY, 5);
    type->look.sprite = (Sprite){rig_image(rig, 5, 2, pixels), {1, 0}, {2, 1}, 4, 10, 8, false};
    return type;
}

TEST(a_sheet_plays_its_frames)
{
    g_autoptr(Rig) rig = rig_new(40, 40);
    add_sheet(rig);
    Actor *actor = rig_actor(rig, 20, 20);
    const int ages[] = {0, 5, 6, 12, 18, 24};
    const Color colors[] = {RED, RED, GREEN, BLUE, WHITE, RED};
    for (size_t i = 0; i < G_N_ELEMENTS(ages); i++) {
        actor->age = ages[i];
        assert_ink(rig, 12, 16, 28, 24);
        assert_pixel(rig, 12, 16, colors[i]); /* and no neighbour bleeds in */
        assert_pixel(rig, 27, 23, colors[i]);
    }
}

TEST(wear_shows_damage)
{
    g_autoptr(Rig) rig = rig_new(40, 40);
    add_sheet(rig)->look.wear = true;
    rig_actor(rig, 10, 10)->age = 6;
    rig_actor(rig, 30, 10)->health = 2;
    rig_square(rig, 4, RED)->look.wear = true;
    rig_actor(rig, 10, 30)->health = 2;
    rig_draw(rig);
    assert_pixel(rig, 10, 10, RED);
    assert_pixel(rig, 30, 10, BLUE);
    assert_pixel(rig, 10, 30, 0x9f0000ff); /* 255 × (1 − 0.75 / 2) */
}

TEST(a_sharp_image_keeps_its_pixels)
{
    g_autoptr(Rig) rig = rig_new(40, 40);
    Sprite *sprite = &rig_type(rig, ROLE_ENEMY, 5)->look.sprite;
    sprite->image = rig_image(rig, 2, 1, (Color[]){RED, BLUE});
    sprite->scale = 10;
    sprite->sharp = true;
    rig_actor(rig, 20.3, 20);
    assert_ink(rig, 10, 15, 30, 25);
    assert_pixel(rig, 19, 20, RED);
    assert_pixel(rig, 20, 20, BLUE);
    rig->world.actors.items[0].hurt_at = 100;
    assert_ink(rig, 10, 15, 30, 25);
    assert_pixel(rig, 20, 20, 0xccccffff);
}

TEST(a_reduced_image_is_averaged)
{
    g_autoptr(Rig) rig = rig_new(40, 40);
    Color stripes[64 * 64];
    for (int i = 0; i < 64 * 64; i++)
        stripes[i] = i % 8 == 0 ? 0xf80000ff : BLACK;
    Sprite *sprite = &rig_type(rig, ROLE_ENEMY, 5)->look.sprite;
    sprite->image = rig_image(rig, 64, 64, stripes);
    sprite->scale = 0.125;
    rig_actor(rig, 20, 20);
    assert_ink(rig, 16, 16, 24, 24);
    assert_pixel(rig, 20, 20, 0x1f0000ff); /* an eighth of 0xf8: no stripe is skipped */
}

TEST(a_bad_image_has_a_stand_in_and_a_message)
{
    g_autoptr(Rig) rig = rig_new(120, 40);
    const char *images[] = {"absent.png", rig_embed(rig, "no picture", 10),
                            rig_image(rig, 20000, 1, NULL), "absent.png"};
    for (int i = 0; i < 4; i++) {
        rig_type(rig, ROLE_ENEMY, 10)->look.sprite.image = images[i];
        rig_actor(rig, 15 + 30 * i, 20);
    }
    rig_draw(rig);
    for (int i = 0; i < 4; i++)
        assert_pixel(rig, 5 + 30 * i, 20, 0xff00ffff);
    g_autoptr(GPtrArray) messages = g_ptr_array_new_with_free_func(g_free);
    renderer_check_images(rig->renderer, rig->stage, messages);
    g_assert_cmpuint(messages->len, ==, 3);
    g_assert_nonnull(strstr(messages->pdata[0], "absent.png"));
    g_assert_nonnull(strstr(messages->pdata[1], "not an image"));
    g_assert_nonnull(strstr(messages->pdata[2], "limit"));
}

/* The JPEG is 16 wide and 8 high, with a note in it that it is to be turned upright. */
TEST(photograph_stands_upright)
{
    static const char exif[] = "\xff\xe1\0\x22"
                               "Exif\0\0MM\0\x2a\0\0\0\x08\0\x01"
                               "\x01\x12\0\x03\0\0\0\x01\0\x06\0\0\0\0\0\0";
    g_autoptr(GdkPixbuf) pixbuf = gdk_pixbuf_new(GDK_COLORSPACE_RGB, FALSE, 8, 16, 8);
    g_autofree char *plain = NULL;
    gsize size = 0;
    gdk_pixbuf_fill(pixbuf, 0xffffffff);
    g_assert_true(gdk_pixbuf_save_to_buffer(pixbuf, &plain, &size, "jpeg", NULL, NULL));
    g_autoptr(GString) file = g_string_new_len(plain, (gssize)size);
    g_string_insert_len(file, 2, exif, sizeof exif - 1);

    g_autoptr(Rig) rig = rig_new(40, 40);
    rig_type(rig, ROLE_ENEMY, 10)->look.sprite.image = rig_embed(rig, file->str, file->len);
    rig_actor(rig, 20, 20);
    assert_ink(rig, 16, 12, 24, 28);
}

static double centre_among_types(int types)
{
    g_autoptr(Rig) rig = rig_new(40, 40);
    for (int i = 0; i < types; i++)
        rig_square(rig, 5, WHITE)->used = true;
    rig_actor(rig, 20.25, 20);
    rig_draw(rig);
    return rig_ink(rig).centre.x;
}

TEST(very_many_types_keep_to_whole_pixels)
{
    g_assert_cmpfloat_with_epsilon(centre_among_types(500), 20.25, 0.03);
    g_assert_cmpfloat_with_epsilon(centre_among_types(501), 20, 0.001);
}

TEST(hits_flash_and_safe_ships_blink)
{
    g_autoptr(Rig) rig = rig_new(60, 20);
    rig_square(rig, 5, RED);
    rig_actor(rig, 10, 10)->hurt_at = 97;
    rig_actor(rig, 20, 10)->hurt_at = 96;
    rig_actor(rig, 30, 10)->safe_until = 105;
    rig_actor(rig, 40, 10)->safe_until = 110;
    rig_draw(rig);
    assert_pixel(rig, 10, 10, 0xffccccff);
    assert_pixel(rig, 20, 10, RED);
    assert_pixel(rig, 30, 10, 0x4c0000ff);
    assert_pixel(rig, 40, 10, RED);
    rig->view.calm = true;
    rig_draw(rig);
    assert_pixel(rig, 10, 10, RED);
    assert_pixel(rig, 30, 10, 0x8c0000ff);
    assert_pixel(rig, 40, 10, 0x8c0000ff);
}

TEST(flames_and_shields_show)
{
    g_autoptr(Rig) rig = rig_new(100, 100);
    ActorType *type = rig_square(rig, 5, RED);
    type->look.rotate = true;
    type->look.flame = (Flame){{0, 5}, 20, BLUE};
    Actor *actor = rig_actor(rig, 50, 50);
    actor->direction = 90;
    assert_ink(rig, 45, 45, 55, 55);
    actor->flags = ACTOR_THRUSTING;
    rig_draw(rig);
    g_assert_cmpfloat(tint_channel(pixel_at(rig->frame, 38, 50), CHANNEL_BLUE), >, 0.8);
    assert_pixel(rig, 60, 50, BLACK);
    actor->shield = 2;
    rig_draw(rig);
    g_assert_cmpfloat(tint_channel(pixel_at(rig->frame, 58, 50), CHANNEL_GREEN), >, 0.5);
}

TEST(a_plain_look_fills_its_hit_shape)
{
    for (Role role = 0; role < ROLE_COUNT; role++) {
        g_autoptr(Rig) rig = rig_new(100, 100);
        const ActorType *type = rig_type(rig, role, 20);
        rig_actor(rig, 50, 50);
        rig_draw(rig);
        Box ink = rig_ink(rig).bounds;
        g_assert_cmpfloat_with_epsilon(ink.max.x - ink.min.x, 40, 4.5);
        g_assert_cmpfloat_with_epsilon(ink.max.y - ink.min.y, 40, 4.5);
        g_assert_cmpfloat_with_epsilon(renderer_look_bounds(rig->renderer, type).max.x, 21, 0.5);
    }
}

TEST(the_sides_have_different_shots)
{
    g_autoptr(Rig) rig = rig_new(100, 100);
    rig_type(rig, ROLE_SHOT, 6);
    rig_actor(rig, 20, 50)->flags = ACTOR_FRIENDLY;
    rig_actor(rig, 80, 50);
    rig_draw(rig);
    assert_color(pixel_at(rig->frame, 20, 50) & 0xff00, ==, 0xff00);
    assert_color(pixel_at(rig->frame, 80, 50) >> 24, ==, 0xff);
    assert_color(pixel_at(rig->frame, 20, 50), !=, pixel_at(rig->frame, 80, 50));
}

TEST(a_glow_fades_outwards)
{
    g_autoptr(Rig) rig = rig_new(100, 100);
    ActorType *type = rig_square(rig, 10, RED);
    type->look.glow = 10;
    rig_actor(rig, 50, 50);
    rig_draw(rig);
    assert_pixel(rig, 59, 50, RED);
    for (int x = 60; x < 70; x++)
        assert_color(pixel_at(rig->frame, x, 50), >, pixel_at(rig->frame, x + 1, 50));
    assert_pixel(rig, 75, 50, BLACK);
    g_assert_cmpfloat(renderer_look_bounds(rig->renderer, type).max.x, ==, 10);
    assert_color(renderer_look_color(rig->renderer, type), ==, RED);
}
