#include "chart.h"

#include "describe.h"
#include "edit-time.h"
#include "tint.h"
#include "widgets.h"

#include <glib/gi18n.h>

enum { LEAST_MARK_GAP = 70, MOST_TALLIED = 1000, MOST_NAMED = 3, STRIPED = 30 };

static const Color EMPTY_WAVE = 0x9a9996ff;
static const Color DANGER = 0xed5b4bff;
static const Color SOLO = 0xe5a50aff;

typedef struct {
    const Chart *chart;
    cairo_t *cr;
    const Document *document;
    const Layout *layout;
    const Outlook *outlook;
    PangoLayout *text;
    Color ink;
    double width, floor;
    int first_row, end_row;
    RecordId solo;
} ChartPainter;

/* `at` is the middle of its left side. */
static void write_text(const ChartPainter *p, const char *text, Vec at, double width)
{
    int height = 0;
    pango_layout_set_text(p->text, text, -1);
    pango_layout_set_width(p->text, (int)greater(width, 1) * PANGO_SCALE);
    pango_layout_get_pixel_size(p->text, NULL, &height);
    cairo_move_to(p->cr, at.x, round(at.y - height / 2.0));
    pango_cairo_show_layout(p->cr, p->text);
    cairo_new_path(p->cr);
}

static void add_rounded(cairo_t *cr, Box box)
{
    const double radius = 4;
    cairo_new_sub_path(cr);
    cairo_arc(cr, box.max.x - radius, box.min.y + radius, radius, -G_PI_2, 0);
    cairo_arc(cr, box.max.x - radius, box.max.y - radius, radius, 0, G_PI_2);
    cairo_arc(cr, box.min.x + radius, box.max.y - radius, radius, G_PI_2, G_PI);
    cairo_arc(cr, box.min.x + radius, box.min.y + radius, radius, G_PI, 3 * G_PI_2);
    cairo_close_path(cr);
}

static void fill_box(const ChartPainter *p, Box box, Color color, double opacity)
{
    set_cairo_color(p->cr, color, opacity);
    cairo_rectangle(p->cr, box.min.x, box.min.y, box.max.x - box.min.x, box.max.y - box.min.y);
    cairo_fill(p->cr);
}

static void clip_to(const ChartPainter *p, double left, double top, double bottom)
{
    cairo_reset_clip(p->cr);
    cairo_rectangle(p->cr, left, top, p->width - left, bottom - top);
    cairo_clip(p->cr);
}

static void paint_ruler(const ChartPainter *p, double height)
{
    int step = axis_step(&p->chart->axis, LEAST_MARK_GAP);
    for (int64_t tick = (int64_t)(p->chart->axis.first / step) * step;
         tick < NEVER && chart_x(p->chart, (double)tick) < p->width; tick += step) {
        g_autofree char *time = describe_time((int)tick, step < TICKS_PER_SECOND);
        double x = chart_x(p->chart, (double)tick);
        fill_box(p, (Box){{x, CHART_RULER}, {x + 1, height}}, p->ink, 0.08);
        set_cairo_color(p->cr, p->ink, 0.55);
        if (x >= CHART_NAMES && x + LEAST_MARK_GAP / 2.0 < p->width)
            write_text(p, time, vec(x + 3, CHART_RULER / 2.0), LEAST_MARK_GAP);
    }
}

/* Spawns of one type that follow each other are counted together. */
static void append_contents(GString *text, const GPtrArray *spawns)
{
    guint i = 0;
    if (spawns->len > MOST_TALLIED) {
        g_string_append_printf(text, ngettext("%u spawn", "%u spawns", spawns->len), spawns->len);
        return;
    }
    for (int named = 0; i < spawns->len && named < MOST_NAMED; named++) {
        const char *type = ((const SpawnRecord *)spawns->pdata[i])->type;
        gint64 count = 0;
        for (const SpawnRecord *spawn;
             i < spawns->len && strcmp((spawn = spawns->pdata[i])->type, type) == 0; i++)
            count += spawn_record_members(spawn);
        g_string_append(text, named ? ", " : "");
        if (count > 1)
            g_string_append_printf(text, "%" G_GINT64_FORMAT " × ", count);
        g_string_append(text, type);
    }
    g_string_append(text, i < spawns->len ? "…" : "");
}

static char *describe_contents(const WaveRecord *wave, const WaveLife *life)
{
    GString *text = g_string_new(NULL);
    if (wave->after && life->start == NEVER)
        g_string_append_printf(text, _("never begins here: it waits for %s · "), wave->after);
    else if (wave->after)
        g_string_append_printf(text, _("after %s + %g s · "), wave->after, wave->values.start);
    if (wave->spawns->len == 0)
        g_string_append(text,
                        _("Empty: bring the playhead here, pick a type and click on the field"));
    append_contents(text, wave->spawns);
    if (life->assumed)
        g_string_append(text, _(" · assumed destroyed"));
    return g_string_free(text, FALSE);
}

static Color color_of(const ChartPainter *p, int row)
{
    const Stage *stage = p->layout->stage;
    const Wave *wave = p->layout->waves.items[row].wave;
    if (wave->spawn_count == 0)
        return EMPTY_WAVE;
    int type = stage->spawns.items[wave->first_spawn].type;
    Color color =
        renderer_look_color(session_renderer(p->chart->session), &stage->types.items[type]);
    /* Looks are made for a dark sky, and a pale one would vanish in the light style. */
    double paleness =
        tint_channel(color, CHANNEL_GREEN) * (1 + tint_channel(color, CHANNEL_RED)) / 2;
    return p->ink == TINT_WHITE ? color : tint_mix(color, TINT_BLACK, 0.4 * paleness);
}

/* Stripes over the end of a bar whose end is only assumed. */
static void paint_stripes(const ChartPainter *p, Box bar, Color color)
{
    const int stripes = 4;
    cairo_save(p->cr);
    add_rounded(p->cr, bar);
    cairo_clip(p->cr);
    for (int i = 0; i < stripes; i++) {
        cairo_move_to(p->cr, bar.max.x - 7 * i + 4, bar.min.y);
        cairo_rel_line_to(p->cr, -10, CHART_BAR);
    }
    set_cairo_color(p->cr, color, 0.7);
    cairo_stroke(p->cr);
    cairo_restore(p->cr);
}

/* In the faint part of the bar if it fits there, or else wherever there is more room. */
static void paint_contents(const ChartPainter *p, int row, Box solid, Box whole)
{
    const WaveLife *life = &p->outlook->waves.items[row];
    g_autofree char *contents = describe_contents(chart_wave(p->chart, row), life);
    int needed = 0;
    pango_layout_set_width(p->text, -1);
    pango_layout_set_text(p->text, contents, -1);
    pango_layout_get_pixel_size(p->text, &needed, NULL);
    double inside = greater(solid.max.x, CHART_NAMES) + CHART_INSET;
    double outside = greater(whole.max.x, CHART_NAMES) + CHART_INSET;
    double room_inside = lesser(whole.max.x - (life->assumed ? STRIPED : 0), p->width) - inside;
    bool in = room_inside >= lesser(needed, p->width - outside);
    double room = in ? room_inside : p->width - outside;
    set_cairo_color(p->cr, p->ink, 0.85);
    if (room > CHART_NAMES / 4.0)
        write_text(p, contents, vec(in ? inside : outside, chart_middle(p->chart, row)), room);
}

static void paint_bar(const ChartPainter *p, int row)
{
    const WaveLife *life = &p->outlook->waves.items[row];
    if (life->start == NEVER) {
        paint_contents(p, row, (Box){0}, (Box){0});
        return;
    }
    Box solid = chart_bar(p->chart, row, life->out);
    Box whole = chart_bar(p->chart, row, life->end);
    Color color = color_of(p, row);
    add_rounded(p->cr, whole);
    set_cairo_color(p->cr, color, 0.25);
    cairo_fill(p->cr);
    add_rounded(p->cr, solid);
    set_cairo_color(p->cr, color, 1);
    cairo_fill(p->cr);
    if (life->assumed)
        paint_stripes(p, whole, color);
    if (chart_wave(p->chart, row) == document_wave(p->document)) {
        add_rounded(p->cr, whole);
        set_cairo_color(p->cr, p->ink, 1);
        cairo_stroke(p->cr);
    }
    paint_contents(p, row, solid, whole);
}

/* From the moment at which the other wave let it go. */
static void paint_link(const ChartPainter *p, int row)
{
    const Wave *wave = p->layout->waves.items[row].wave;
    int start = p->outlook->waves.items[row].start;
    if (wave->after <= ACTORS_WAVE || start == NEVER)
        return;
    int other = wave->after - ACTORS_WAVE - 1;
    double from = clamp(chart_middle(p->chart, other), 0, p->floor);
    double y = clamp(chart_middle(p->chart, row), -CHART_ROW, p->floor + CHART_ROW) + 0.5;
    double x = chart_x(p->chart, start - ticks_of(wave->start)) - 0.5;
    double tip = chart_x(p->chart, start);
    if (MAX(row, other) < p->first_row || MIN(row, other) >= p->end_row)
        return;
    cairo_move_to(p->cr, x, from + (other < row ? 1 : -1) * CHART_BAR / 2.0);
    cairo_line_to(p->cr, x, y);
    cairo_line_to(p->cr, tip, y);
    cairo_move_to(p->cr, tip - 4, y - 4);
    cairo_line_to(p->cr, tip, y);
    cairo_line_to(p->cr, tip - 4, y + 4);
}

static void paint_switch(const ChartPainter *p, int row, ChartSwitch which, bool on)
{
    /* Translators: one letter each, for Mute and Solo. */
    const char *letter = which == SWITCH_MUTE ? C_("mute", "M") : C_("solo", "S");
    Box box = chart_switch(p->chart, row, which);
    int width = 0;
    if (!on && row != p->chart->hover && chart_wave(p->chart, row) != document_wave(p->document))
        return;
    add_rounded(p->cr, box);
    set_cairo_color(p->cr, !on ? p->ink : which == SWITCH_MUTE ? ACCENT_BLUE : SOLO, on ? 1 : 0.1);
    cairo_fill(p->cr);
    pango_layout_set_text(p->text, letter, -1);
    pango_layout_get_pixel_size(p->text, &width, NULL);
    set_cairo_color(p->cr, on ? 0xffffffff : p->ink, on ? 1 : 0.7);
    write_text(p, letter, vec(round(box_centre(box).x - width / 2.0), box_centre(box).y),
               CHART_SWITCH);
}

static void paint_name(const ChartPainter *p, int row)
{
    const WaveRecord *wave = chart_wave(p->chart, row);
    g_autofree char *name = describe_wave(wave, row);
    double middle = chart_middle(p->chart, row);
    bool muted = document_has_mark(p->document, MARK_HIDDEN, wave->record.id);
    if (wave == document_wave(p->document))
        fill_box(p, (Box){{0, middle - CHART_ROW / 2.0}, {p->width, middle + CHART_ROW / 2.0}},
                 ACCENT_BLUE, 0.16);
    set_cairo_color(p->cr, p->ink, muted ? 0.4 : 1);
    write_text(p, name, vec(CHART_INSET + 4, middle),
               chart_switch(p->chart, row, SWITCH_MUTE).min.x - CHART_INSET - 8);
    paint_switch(p, row, SWITCH_MUTE, muted);
    paint_switch(p, row, SWITCH_SOLO, wave->record.id == p->solo);
}

static void paint_rows(const ChartPainter *p)
{
    clip_to(p, 0, CHART_RULER, p->floor);
    for (int row = p->first_row; row < p->end_row; row++)
        paint_name(p, row);
    clip_to(p, CHART_NAMES, CHART_RULER, p->floor);
    cairo_set_line_width(p->cr, 1.5);
    for (int row = p->first_row; row < p->end_row; row++)
        paint_bar(p, row);
    for (int row = 0; row < p->outlook->waves.count; row++)
        paint_link(p, row);
    cairo_set_line_width(p->cr, 1);
    set_cairo_color(p->cr, p->ink, 0.55);
    cairo_stroke(p->cr);
    if (p->outlook->waves.count == 0)
        write_text(p, _("No waves yet. Place a flying enemy to start one at the playhead."),
                   vec(CHART_NAMES + 2 * CHART_INSET, CHART_RULER + CHART_ROW), p->width);
}

static void paint_cross(const ChartPainter *p, int tick, double y, Color color)
{
    double x = chart_x(p->chart, tick);
    cairo_move_to(p->cr, x - 4, y - 4);
    cairo_rel_line_to(p->cr, 8, 8);
    cairo_move_to(p->cr, x + 4, y - 4);
    cairo_rel_line_to(p->cr, -8, 8);
    set_cairo_color(p->cr, color, 1);
    cairo_set_line_width(p->cr, 2);
    cairo_stroke(p->cr);
}

static void paint_danger(const ChartPainter *p, const Verdict *verdict, double height)
{
    const Playtest *test = verdict->slow;
    clip_to(p, 0, p->floor, height);
    set_cairo_color(p->cr, p->ink, 0.55);
    write_text(p, verdict->stale ? _("Danger, before the edits") : _("Danger"),
               vec(CHART_INSET + 4, height - CHART_DANGER / 2.0), CHART_NAMES - 2 * CHART_INSET);
    clip_to(p, CHART_NAMES, p->floor, height);
    Vec last = {chart_x(p->chart, 0), height};
    cairo_move_to(p->cr, last.x, last.y);
    for (int i = 0; i <= test->danger.count; i++) {
        /* The root keeps mild danger in sight. */
        double level = i < test->danger.count ? sqrt(test->danger.items[i]) : 0;
        Vec next = {chart_x(p->chart, (i + 0.5) * TICKS_PER_SECOND),
                    height - level * (CHART_DANGER - 2)};
        double between = (last.x + next.x) / 2;
        cairo_curve_to(p->cr, between, last.y, between, next.y, next.x, next.y);
        last = next;
    }
    set_cairo_color(p->cr, DANGER, verdict->stale ? 0.2 : 0.5);
    cairo_fill(p->cr);
    EACH (const PlaytestRun, run, test->runs)
        EACH (const Death, death, run->deaths)
            paint_cross(p, death->tick, height - CHART_DANGER / 2.0, p->ink);
}

static void paint_marks(const ChartPainter *p, double height)
{
    TickRange loop = session_loop(p->chart->session);
    double x = chart_x(p->chart, preview_playhead(session_preview(p->chart->session)));
    clip_to(p, CHART_NAMES, 0, height);
    if (loop.to > loop.from) {
        Box band = {{chart_x(p->chart, loop.from), 0}, {chart_x(p->chart, loop.to), height}};
        fill_box(p, band, ACCENT_BLUE, 0.08);
        band.max.y = CHART_RULER;
        fill_box(p, band, ACCENT_BLUE, 0.3);
    }
    if (p->outlook->status != STATUS_PLAYING)
        fill_box(p, (Box){{chart_x(p->chart, p->outlook->tick), CHART_RULER}, {p->width, height}},
                 p->outlook->status == STATUS_WON ? 0x2ec27eff : DANGER, 0.1);
    EACH (const int, tick, p->outlook->deaths)
        paint_cross(p, *tick, CHART_RULER - 4, DANGER);
    fill_box(p, (Box){{x - 1, 0}, {x + 1, height}}, ACCENT_BLUE, 1);
    cairo_move_to(p->cr, x - 7, 0);
    cairo_line_to(p->cr, x + 7, 0);
    cairo_line_to(p->cr, x, 11);
    cairo_fill(p->cr);
}

static Color ink_of(GtkWidget *widget)
{
    GdkRGBA ink;
    gtk_style_context_get_color(gtk_widget_get_style_context(widget), &ink);
    return ink.red > 0.5F ? TINT_WHITE : 0x202024ff;
}

void chart_paint(const Chart *chart, cairo_t *cr)
{
    g_autoptr(PangoLayout) text = gtk_widget_create_pango_layout(chart->widget, NULL);
    const Verdict *verdict = rehearsal_verdict(session_rehearsal(chart->session));
    double height = gtk_widget_get_height(chart->widget);
    ChartPainter p = {chart,
                      cr,
                      session_document(chart->session),
                      preview_layout(session_preview(chart->session)),
                      chart_outlook(chart),
                      text,
                      ink_of(chart->widget),
                      gtk_widget_get_width(chart->widget),
                      chart_floor(chart),
                      .first_row = (int)(chart->scrolled / CHART_ROW)};
    p.end_row = MIN(p.first_row + (int)(p.floor / CHART_ROW) + 2, p.outlook->waves.count);
    p.solo = solo_wave(p.document);
    pango_layout_set_single_paragraph_mode(text, TRUE);
    pango_layout_set_ellipsize(text, PANGO_ELLIPSIZE_END);
    clip_to(&p, CHART_NAMES, 0, height);
    fill_box(&p, (Box){{0, 0}, {p.width, height}}, TINT_BLACK, p.ink == TINT_WHITE ? 0.14 : 0.04);
    paint_ruler(&p, height);
    paint_rows(&p);
    if (verdict)
        paint_danger(&p, verdict, height);
    paint_marks(&p, height);
}
