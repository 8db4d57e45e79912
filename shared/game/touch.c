#include "touch.h"

#include <glib.h>

static const double REACH = 1.45;    /* of a zone, in radii: thumbs are not looked at */
static const double FULL_TILT = 0.6; /* of a stick, in radii */
static const double DEAD_ZONE = 0.2;

static void add_zone(Touch *touch, ZoneKind kind, Button button, Vec centre, double radius)
{
    touch->zones[touch->zone_count++] = (Zone){kind, button, centre, radius};
}

static void lay_out_steering(Touch *touch, Scheme scheme, Vec corner, double unit)
{
    /* A following ship goes to the finger. */
    if (!scheme_steers(scheme) || scheme.motion == MOTION_FOLLOW)
        return;
    if (scheme.axes == AXES_BOTH) {
        add_zone(touch, ZONE_LEFT_STICK, 0, vec_along(corner, vec(2.1, -2.1), unit), 1.6 * unit);
        return;
    }
    bool across = scheme.axes == AXES_X;
    add_zone(touch, ZONE_BUTTON, across ? BUTTON_LEFT : BUTTON_DOWN,
             vec_along(corner, vec(1.4, -1.4), unit), unit);
    add_zone(touch, ZONE_BUTTON, across ? BUTTON_RIGHT : BUTTON_UP,
             vec_along(corner, across ? vec(3.7, -1.4) : vec(1.4, -3.7), unit), unit);
}

/* One thumb steers, so the other must both turn the ship and fire: a stick does the two at once. */
static void lay_out_weapons(Touch *touch, Scheme scheme, Vec corner, double unit)
{
    bool stick = !scheme_targets(scheme) &&
                 (scheme.motion == MOTION_TWIN_STICK || scheme.motion == MOTION_DRIFT);
    bool button = scheme.fire && !stick && !scheme.points && scheme.motion != MOTION_FOLLOW;
    if (stick)
        add_zone(touch, ZONE_RIGHT_STICK, BUTTON_FIRE, vec_along(corner, vec(-2.1, -2.1), unit),
                 1.6 * unit);
    if (button)
        add_zone(touch, ZONE_BUTTON, BUTTON_FIRE, vec_along(corner, vec(-1.6, -1.6), unit),
                 1.2 * unit);
    Vec second = {-1.4, stick ? -5.2 : button ? -4.2 : -1.4};
    if (scheme.fire2)
        add_zone(touch, ZONE_BUTTON, BUTTON_FIRE2, vec_along(corner, second, unit), 0.9 * unit);
}

void touch_lay_out(Touch *touch, Scheme scheme, Vec size)
{
    double unit = clamp(lesser(size.x, size.y) / 13, 26, 46);
    touch->zone_count = 0;
    add_zone(touch, ZONE_PAUSE, 0, vec(size.x / 2, 24), 17);
    lay_out_steering(touch, scheme, vec(0, size.y), unit);
    lay_out_weapons(touch, scheme, size, unit);
}

static int zone_at(const Touch *touch, Vec at)
{
    int nearest = NONE;
    double least = REACH;
    for (int i = 0; i < touch->zone_count; i++) {
        double distance = vec_distance(at, touch->zones[i].centre) / touch->zones[i].radius;
        if (distance < least) {
            least = distance;
            nearest = i;
        }
    }
    return nearest;
}

static const Zone *zone_of(const Touch *touch, int zone)
{
    return zone != NONE && zone < touch->zone_count ? &touch->zones[zone] : NULL;
}

static bool is_button(const Touch *touch, int zone)
{
    return zone_of(touch, zone) && touch->zones[zone].kind == ZONE_BUTTON;
}

static Finger *find_finger(Touch *touch, const void *id)
{
    for (Finger *finger = touch->fingers; finger < touch->fingers + MOST_FINGERS; finger++)
        if (finger->id == id)
            return finger;
    return NULL;
}

Touched touch_feel(Touch *touch, const void *id, TouchPhase phase, Vec at)
{
    Finger *finger = find_finger(touch, phase == TOUCH_BEGIN ? NULL : id);
    if (!finger)
        return TOUCHED_NOTHING;
    int under = zone_at(touch, at);
    if (phase == TOUCH_BEGIN || (is_button(touch, finger->zone) && is_button(touch, under)))
        finger->zone = under;
    finger->id = phase == TOUCH_END ? NULL : id;
    finger->at = at;
    const Zone *zone = zone_of(touch, finger->zone);
    if (!zone)
        return TOUCHED_FIELD;
    return zone->kind == ZONE_PAUSE && phase == TOUCH_END ? TOUCHED_PAUSE : TOUCHED_CONTROL;
}

void touch_release_all(Touch *touch)
{
    memset(touch->fingers, 0, sizeof touch->fingers);
}

static Vec tilt_of(const Zone *zone, Vec at)
{
    Vec tilt = vec_limit(vec_scale(vec_sub(at, zone->centre), 1 / (zone->radius * FULL_TILT)), 1);
    return vec_length(tilt) < DEAD_ZONE ? vec(0, 0) : tilt;
}

Grip touch_grip(const Touch *touch)
{
    Grip grip = {0};
    for (const Finger *finger = touch->fingers; finger < touch->fingers + MOST_FINGERS; finger++) {
        const Zone *zone = finger->id ? zone_of(touch, finger->zone) : NULL;
        if (!zone)
            continue;
        grip.buttons |= zone->button;
        if (zone->kind == ZONE_LEFT_STICK)
            grip.left = tilt_of(zone, finger->at);
        else if (zone->kind == ZONE_RIGHT_STICK)
            grip.right = tilt_of(zone, finger->at);
    }
    return grip;
}

/* Drawing, in units of a zone's radius */

static void disc(cairo_t *cr, Vec centre, double radius)
{
    cairo_new_sub_path(cr);
    cairo_arc(cr, centre.x, centre.y, radius, 0, 2 * G_PI);
}

static void polygon(cairo_t *cr, const Vec *corners, int count)
{
    for (int i = 0; i < count; i++)
        cairo_line_to(cr, corners[i].x, corners[i].y);
}

static void trace_sign(cairo_t *cr, const Zone *zone, Grip grip)
{
    if (zone->kind == ZONE_PAUSE) {
        cairo_rectangle(cr, -0.34, -0.38, 0.24, 0.76);
        cairo_rectangle(cr, 0.1, -0.38, 0.24, 0.76);
    } else if (zone->kind != ZONE_BUTTON) {
        disc(cr, vec_scale(zone->kind == ZONE_LEFT_STICK ? grip.left : grip.right, FULL_TILT),
             0.36);
    } else if (zone->button == BUTTON_FIRE) {
        disc(cr, vec(0, 0), 0.36);
    } else if (zone->button == BUTTON_FIRE2) {
        polygon(cr, (Vec[]){{0, -0.45}, {0.45, 0}, {0, 0.45}, {-0.45, 0}}, 4);
    } else {
        if (zone->button & (BUTTON_UP | BUTTON_DOWN))
            cairo_rotate(cr, G_PI / 2);
        if (zone->button & (BUTTON_LEFT | BUTTON_UP))
            cairo_rotate(cr, G_PI);
        polygon(cr, (Vec[]){{0.42, 0}, {-0.26, 0.4}, {-0.26, -0.4}}, 3);
    }
}

void touch_draw(const Touch *touch, cairo_t *cr)
{
    Grip grip = touch_grip(touch);
    for (const Zone *zone = touch->zones; zone < touch->zones + touch->zone_count; zone++) {
        cairo_save(cr);
        cairo_translate(cr, zone->centre.x, zone->centre.y);
        cairo_scale(cr, zone->radius, zone->radius);
        disc(cr, vec(0, 0), 1);
        cairo_set_source_rgba(cr, 0.6, 0.7, 0.9, grip.buttons & zone->button ? 0.4 : 0.14);
        cairo_fill_preserve(cr);
        cairo_set_source_rgba(cr, 1, 1, 1, 0.45);
        cairo_set_line_width(cr, 1.5 / zone->radius);
        cairo_stroke(cr);
        if (zone->button & (BUTTON_FIRE | BUTTON_FIRE2))
            cairo_set_source_rgba(cr, 1, 0.45, 0.5, 0.75);
        trace_sign(cr, zone, grip);
        cairo_fill(cr);
        cairo_restore(cr);
    }
}
