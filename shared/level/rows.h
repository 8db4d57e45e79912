/* Shorthand for writing field tables. Define RECORD as the struct that the rows are of. A row is
 * {KIND("key", member), label, help, and then whatever else it needs by name}. */
#pragma once

#include "records.h"

#include <glib/gi18n.h>

/* NOLINTBEGIN(bugprone-macro-parentheses): types and member names */
/* Fails to compile unless the member has the type that the kind needs. */
#define TYPED(name, row_kind, member, Type)                                                        \
    .key = name, .kind = row_kind,                                                                 \
    .offset = offsetof(RECORD, member) + _Generic(((RECORD *)0)->member, Type : 0)
#define UNTYPED(name, row_kind, member)                                                            \
    .key = name, .kind = row_kind, .offset = offsetof(RECORD, member)
/* NOLINTEND(bugprone-macro-parentheses) */

#define NUMBER(name, member) TYPED(name, ROW_NUMBER, member, double)
#define WHOLE(name, member) TYPED(name, ROW_WHOLE, member, int)
#define FLAG(name, member) TYPED(name, ROW_BOOL, member, bool)
#define WORD(name, member, list) .words = (list), UNTYPED(name, ROW_WORD, member)
#define COLOR(name, member) TYPED(name, ROW_COLOR, member, Color)
#define VEC(name, member) TYPED(name, ROW_VEC, member, Vec)
#define TEXT(name, member) TYPED(name, ROW_TEXT, member, GRefString *)
#define NAME(name, member, of) .target = (of), TEXT(name, member)
#define POINTS(name, member) TYPED(name, ROW_POINTS, member, GArray *)
#define CHILD(name, member, of) .table = &(of), UNTYPED(name, ROW_RECORD, member)
#define LIST(name, member, of) .table = &(of), TYPED(name, ROW_LIST, member, GPtrArray *)
#define MAP(name, member, of) .table = &(of), TYPED(name, ROW_MAP, member, GPtrArray *)

#define RANGE(low, high, in) .min = (low), .max = (high), .unit = (in)
#define PLACE RANGE(-MOST_COORDINATE, MOST_COORDINATE, N_("px"))
#define LENGTH RANGE(0, 1e6, N_("px"))
#define SECONDS RANGE(0, 86400, N_("s"))
#define PERIOD RANGE(0.001, 86400, N_("s")), .initial = 1
#define ANGLE RANGE(-36000, 36000, N_("°"))
#define TURNING RANGE(-1e6, 1e6, N_("°/s"))
#define SPEED RANGE(0, MOST_SPEED, N_("px/s"))
#define VELOCITY RANGE(-MOST_SPEED, MOST_SPEED, N_("px/s"))
#define ACCELERATION RANGE(-1e6, 1e6, N_("px/s²"))
#define SHARE RANGE(0, 1, NULL)
#define AMOUNT RANGE(0, 1e9, NULL)
#define HEADCOUNT RANGE(1, MOST_ACTORS, NULL)

#define RARE .flags = ROW_RARE
#define REQUIRED .flags = ROW_REQUIRED
#define UNLESS(value, meaning) .initial = (value), .absent = (meaning)
#define UNLIMITED(value) UNLESS(value, N_("No limit"))

/* clang-format off */
#define NOTE_ROW \
    {TEXT("note", record.note), N_("Note"), N_("Anything that you want to remember."), \
     .flags = ROW_RARE | ROW_PROSE}

#define NAME_ROW(row_flags) \
    {TEXT("name", record.name), N_("Name"), N_("What you call it."), .flags = (row_flags)}

#define LINE_ROWS(most_points) \
    {POINTS("points", line.points), N_("Points"), N_("The points that the line goes through."), \
     RANGE(2, most_points, NULL), REQUIRED}, \
    {FLAG("closed", line.closed), N_("Closed"), N_("Joins the last point to the first.")}, \
    {FLAG("smooth", line.smooth), N_("Smooth"), N_("Curves through the points.")}
/* clang-format on */

#define ROWS(list) .size = sizeof(RECORD), .rows = (list), .row_count = G_N_ELEMENTS(list)
#define VARIANT(of, value, list) ROWS(list), .choice = &(of), .tag = (value)
