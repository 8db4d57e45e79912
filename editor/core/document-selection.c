/* The ways of selecting, each of which comes to a document_select(). */
#include "document.h"

#include "tree.h"

static bool holds_any(const GPtrArray *records, IdSet *ids)
{
    for (guint i = 0; i < records->len; i++)
        if (ids_has(ids, ((const Record *)records->pdata[i])->id))
            return true;
    return false;
}

/* 0 if the objects are of no wave, or of several. */
static RecordId only_wave(const LevelRecord *level, IdSet *objects)
{
    RecordId found = 0;
    for (guint i = 0; i < level->waves->len; i++) {
        const WaveRecord *wave = level->waves->pdata[i];
        if (!holds_any(wave->spawns, objects))
            continue;
        if (found)
            return 0;
        found = wave->record.id;
    }
    return found;
}

void document_select_objects(Document *document, IdSet *objects)
{
    Selection selection = *document_selection(document);
    RecordId wave = only_wave(document_level(document), objects);
    selection.objects = objects;
    const TypeRecord *drawn = document_look(document);
    bool shapes = drawn && (ids_count(objects) == 0 || holds_any(drawn->look->shapes, objects));
    selection.look = shapes ? selection.look : 0;
    selection.subject = shapes ? SUBJECT_TYPE : SUBJECT_LEVEL;
    if (wave)
        selection.wave = wave;
    document_select(document, selection);
    ids_unref(objects);
}

static void select_subject(Document *document, Subject subject, Selection selection)
{
    g_autoptr(IdSet) none = ids_new();
    selection.objects = none;
    selection.look = 0;
    selection.subject = subject;
    document_select(document, selection);
}

void document_select_nothing(Document *document)
{
    if (document_look(document))
        document_select_objects(document, ids_new());
    else
        document_select_level(document, document_selection(document)->level);
}

void document_select_look(Document *document, RecordId type)
{
    document_select_type(document, type);
    Selection selection = *document_selection(document);
    selection.look = type;
    document_select(document, selection);
}

const TypeRecord *document_look(const Document *document)
{
    RecordId type = document_selection(document)->look;
    return type ? tree_list_find(document_game(document)->types, type, NULL) : NULL;
}

void document_select_wave(Document *document, RecordId wave)
{
    Selection selection = *document_selection(document);
    selection.wave = wave;
    select_subject(document, SUBJECT_WAVE, selection);
}

void document_select_type(Document *document, RecordId type)
{
    Selection selection = *document_selection(document);
    selection.type = type;
    select_subject(document, SUBJECT_TYPE, selection);
}

void document_select_level(Document *document, RecordId level)
{
    select_subject(document, SUBJECT_LEVEL,
                   (Selection){.level = level, .type = document_selection(document)->type});
}

void document_reveal(Document *document, RecordId record)
{
    g_autoptr(GPtrArray) chain = tree_chain(document_game(document), record);
    document_select_nothing(document);
    for (guint i = 0; i < chain->len; i++) {
        const Record *link = chain->pdata[i];
        const Table *table = link->table;
        if (table == &level_table)
            document_select_level(document, link->id);
        else if (table == &type_table)
            document_select_type(document, link->id);
        else if (table == &wave_table)
            document_select_wave(document, link->id);
        else if (table == &spawn_table || table == &wall_table || table == &path_table ||
                 table == &track_table)
            document_select_objects(document, ids_one(link->id));
    }
}

const WaveRecord *document_wave(const Document *document)
{
    return tree_list_find(document_level(document)->waves, document_selection(document)->wave,
                          NULL);
}

const TypeRecord *document_type(const Document *document)
{
    return tree_list_find(document_game(document)->types, document_selection(document)->type, NULL);
}
