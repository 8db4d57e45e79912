/* The inspector's folds: how the user left each, and the button that opens one. */
#pragma once

#include "session.h"

typedef struct {
    GtkWidget *toggle, *arrow, *title, *detail;
} Fold;

/* A fold is known by a static address, such as a row's, and a number. It starts as the user last
 * left one like it in this window, or else `open`. */
Fold fold_new(SortieSession *session, const void *key, int number, bool open);
void fold_remember(SortieSession *session, const void *key, int number, bool open);
bool fold_is_open(const Fold *fold);

/* `detail` says what is within. */
void fold_show(const Fold *fold, const char *title, const char *detail);
