/* Edits that draw lines and work on their nodes. A line is a wall, path, track or shape. Each edit
 * is a transaction, and a motion's pauses stay at the points that they were at. */
#pragma once

#include "sheet.h"

typedef struct {
    RecordId line;
    int index;
} Node;

/* In the order that nodes_sort() gives. */
typedef ARRAY(Node) Nodes;

/* Also drops those that are there twice. */
void nodes_sort(Nodes *nodes);
bool nodes_has(const Nodes *nodes, Node node);

/* The width that a new track gets. */
double track_width_for(const LevelRecord *level);

/* Adds a line of that table and selects it. A path or track takes the selected spawns along. On a
 * symmetric sheet, a shape that ends on the axis is completed, and any other gets a twin. */
void edit_add_line(const Sheet *sheet, const Table *table, const Line *line);

/* Whether the selection has a spawn that a path would take along: any but a player or a base. */
bool edit_has_passengers(const Document *document);

/* Sends those along the one path or track that is selected with them. */
void edit_follow(Document *document);
bool edit_can_follow(const Document *document);

/* On a symmetric sheet these three do the same to the mirror images of the nodes. */
void edit_move_nodes(const Sheet *sheet, const Nodes *nodes, Vec by);

/* A line with fewer than two nodes left goes too. */
void edit_delete_nodes(const Sheet *sheet, const Nodes *nodes);

/* Adds a node after that one. */
void edit_insert_node(const Sheet *sheet, Node after, Vec at);

/* A closed line opens at a node, and an open one falls in two. */
void edit_split(Document *document, const Nodes *nodes);

/* Joins the two selected open lines of one kind: at ends that are among `nodes`, else the nearest.
 */
void edit_join(Document *document, const Nodes *nodes);
bool edit_can_join(const Document *document);

/* These apply to every selected line. */
void edit_set_closed(Document *document, bool closed);
void edit_set_smooth(Document *document, bool smooth);
void edit_reverse(Document *document);
