/* A button that says how the bot fared, or how far it has got, and opens the details. */
#pragma once

#include "session.h"

#define SORTIE_TYPE_VERDICT (sortie_verdict_get_type())
G_DECLARE_FINAL_TYPE(SortieVerdict, sortie_verdict, SORTIE, VERDICT, AdwBin)

void sortie_verdict_bind(SortieVerdict *self, SortieSession *session);
