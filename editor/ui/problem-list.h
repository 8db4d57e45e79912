/* A button that counts the game's problems as it is edited, and opens a list of them. */
#pragma once

#include "session.h"

#define SORTIE_TYPE_PROBLEM_LIST (sortie_problem_list_get_type())
G_DECLARE_FINAL_TYPE(SortieProblemList, sortie_problem_list, SORTIE, PROBLEM_LIST, AdwBin)

void sortie_problem_list_bind(SortieProblemList *self, SortieSession *session);
void sortie_problem_list_open(SortieProblemList *self);
