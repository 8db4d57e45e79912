/* Finds what a mistyped name was meant to be. */
#pragma once

#include <glib.h>

/* Set `typed`, leave the rest zero, and offer it each name that exists. */
typedef struct {
    const char *typed;
    const char *nearest; /* or NULL while none is near enough */
    int distance;
} Suggestion;

void suggestion_offer(Suggestion *suggestion, const char *name);

/* Takes the message, and gives it back with "did you mean" added if there is a suggestion. */
char *suggestion_append(const Suggestion *suggestion, char *message);
