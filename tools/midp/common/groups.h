/* Disjoint sets, also called union-find. A struct joins in by having a Group as a member. */
#ifndef TOOLS_MIDP_COMMON_GROUPS_H
#define TOOLS_MIDP_COMMON_GROUPS_H

/* All zero is a set of its own. */
typedef struct Group {
    struct Group *parent;
} Group;

/* The one member of the set that stands for it. */
static inline Group *group_leader(Group *group)
{
    while (group->parent) {
        if (group->parent->parent)
            group->parent = group->parent->parent;
        group = group->parent;
    }
    return group;
}

/* The second set's leader then stands for both. */
static inline void group_join(Group *a, Group *b)
{
    a = group_leader(a);
    b = group_leader(b);
    if (a != b)
        a->parent = b;
}

#endif
