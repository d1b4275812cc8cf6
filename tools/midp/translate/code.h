/* A method's code. It is first a graph of Blocks, and then a tree of Statements. Both hold
 * Expressions, which mean what they do in Java: operands are evaluated from left to right. */
#ifndef TOOLS_MIDP_TRANSLATE_CODE_H
#define TOOLS_MIDP_TRANSLATE_CODE_H

#include "program.h"

/* ---- Variables ---- */

struct Variable {
    int32_t number;
    char kind; /* I, J, or A for any reference */
    Type *type;
    bool is_parameter, is_self, is_copy_of_self;
    bool is_temporary;                 /* the bytecode had it on the stack */
    const char *java_name, *java_type; /* if the class file has them */
    int32_t reads, writes;

    bool is_never_null; /* of a parameter */
    bool is_index;      /* into some array */
    bool is_volatile, is_counter;
    Meaning meaning;

    /* The innermost scope that holds all its uses, and the first and last statement there. */
    struct Scope *scope;
    Statement *first, *last;
    const char *suggested_name, *name;
    const char *argument_name; /* of a parameter: what its callers call it */
    bool has_other_arguments;  /* they do not agree */
};

/* ---- Expressions ---- */

/* The order matters: from ASSIGN on, an expression may have an effect of its own. A comment lists
 * the operands, or names the members that the kind uses. */
typedef enum {
    CONSTANT, /* `number` */
    NULL_POINTER,
    TEXT,         /* `text` */
    CLASS_OBJECT, /* of `named` */
    VARIABLE,
    CAUGHT, /* the exception, as a handler begins */

    STATIC_FIELD,
    FIELD,   /* object */
    ELEMENT, /* array, index */
    LENGTH,  /* array */

    NEGATE,       /* a */
    ARITHMETIC,   /* a, b */
    CONVERT,      /* a, to its own type */
    COMPARE_LONG, /* a, b: -1, 0 or 1 */
    RELATION,     /* a, b */
    AND,          /* a, b */
    OR,           /* a, b */
    CHOICE,       /* condition, a, b */
    SEQUENCE,     /* C's comma */

    ASSIGN,    /* target, value; with an operator, such as += */
    POST_STEP, /* target, which is stepped by `number` after it is read */

    CALL,        /* the object unless the method is static, then the arguments */
    ALLOCATE,    /* an object that no constructor has run on */
    NEW,         /* ALLOCATE and a constructor's CALL: the arguments */
    NEW_ARRAY,   /* lengths */
    ARRAY_OF,    /* elements */
    CAST,        /* object, to its own type */
    INSTANCE_OF, /* object, of `named` */
    FORMAT,      /* the values for `text` */
    INITIALISE,  /* `lazy` */
    LOCK,        /* object */
    UNLOCK,      /* object */
} ExpressionKind;

/* The relations are in the order of vm_opcode_relation, so flipping the lowest bit negates one. */
typedef enum {
    EQUAL,
    UNEQUAL,
    LESS,
    AT_LEAST,
    GREATER,
    AT_MOST,
    NO_OPERATOR,
    ADD,
    SUBTRACT,
    MULTIPLY,
    DIVIDE,
    REMAINDER,
    SHIFT_LEFT,
    SHIFT_RIGHT,
    SHIFT_UNSIGNED,
    BIT_AND,
    BIT_OR,
    BIT_XOR,
} Operator;

/* The checks that an expression makes after its operands. checks.c drops those that cannot fail. */
enum {
    CHECK_NULL = 1,  /* of its first operand */
    CHECK_VALUE = 2, /* of an index, a divisor or a length, or the class in a cast */
    CHECK_CLASS = 4, /* that it is initialised */
    CHECK_STORE = 8, /* of an ASSIGN: that the object fits the array */
};

struct Expression {
    ExpressionKind kind;
    Operator operation;
    Type *type; /* NULL until types.c, where the bytecode does not say */
    Expressions operands;
    int32_t depth;
    unsigned checks;
    bool is_never_null;
    bool is_ordered; /* an ASSIGN that is written as PUT */

    int64_t number;
    const char *text;
    Variable *variable;
    Field *field;
    Type *named;
    Class *lazy; /* that this use may be the first of, and must then initialise */

    Method *method;  /* the one target of a call, or else the method that the targets override */
    Methods targets; /* the game's own methods that a call may run */
    bool has_other_target; /* it may run one of the library's too */
    bool is_virtual;       /* the call has to choose among several */
    bool is_exact;         /* as super.method() is */

    const struct Constants *constants; /* that name a CONSTANT; may be NULL */
};

static inline Expression *operand(const Expression *expression, int32_t index)
{
    return expression->operands.at[index];
}

/* ---- tree.c ---- */

Variable *new_variable(Method *method, char kind);
Variable *new_temporary(Method *method, char kind);
char kind_of_type(const Type *type);
char kind_of(const Expression *expression);

/* `first` and `second` may be NULL. */
Expression *new_expression(Program *program, ExpressionKind kind, Type *type, Expression *first,
                           Expression *second);
void add_operand(Program *program, Expression *expression, Expression *added);
Expression *new_constant(Program *program, char letter, int64_t number);
Expression *new_null(Program *program);
/* A number or a string of the constant pool. */
Expression *new_literal(Program *program, const VmConstant *constant);
Expression *new_read(Program *program, Variable *variable);
Expression *new_assignment(Program *program, Variable *variable, Expression *value);
Expression *copy_expression(Program *program, const Expression *expression);

/* The opposite condition, made in place. */
Expression *negate(Expression *condition);

static inline bool is_number(const Expression *expression, int64_t number)
{
    return expression->kind == CONSTANT && expression->number == number;
}

/* Whether its first operand is `self`. */
static inline bool is_on_self(const Expression *expression)
{
    return expression->operands.count > 0 && operand(expression, 0)->variable &&
           operand(expression, 0)->variable->is_self;
}

/* A number, null or a string. */
static inline bool is_written_out(const Expression *expression)
{
    return expression->kind <= TEXT;
}

static inline bool is_field_or_element(const Expression *expression)
{
    return STATIC_FIELD <= expression->kind && expression->kind <= ELEMENT;
}

/* One of C's operators that neither assigns nor calls. */
static inline bool is_computation(const Expression *expression)
{
    return NEGATE <= expression->kind && expression->kind <= CHOICE;
}

/* Its first operand is the target. */
static inline bool is_write(const Expression *expression)
{
    return expression->kind == ASSIGN || expression->kind == POST_STEP;
}

static inline bool is_equality(Operator operation)
{
    return operation == EQUAL || operation == UNEQUAL;
}

static inline bool is_bitwise(Operator operation)
{
    return operation == BIT_AND || operation == BIT_OR || operation == BIT_XOR;
}

/* The variable that a plain `=` assigns to, or NULL. */
Variable *assigned_variable(const Expression *expression);
/* A constant or a variable. */
bool is_leaf(const Expression *expression);
/* It neither assigns, calls nor allocates, so it may be evaluated twice. It may throw. */
bool is_repeatable(const Expression *expression);
/* It is repeatable, cannot throw, and reads only variables. */
bool is_local(const Expression *expression);
bool is_same(const Expression *a, const Expression *b);
bool mentions(const Expression *expression, const Variable *variable);
bool assigns(const Expression *expression, const Variable *variable);

/* Calls `visit` on each part of the expression, the operands first. */
typedef void (*Visitor)(void *context, Expression *expression);
void visit_expression(Expression *expression, Visitor visit, void *context);
void visit_block(const Block *block, Visitor visit, void *context);
void visit_method(const Method *method, Visitor visit, void *context);

/* Sets each variable's `reads` and `writes`. */
void count_uses(Method *method);

/* ---- Blocks ---- */

typedef enum {
    EXIT_GOTO,
    EXIT_IF,     /* to the first successor if `value` holds, and else to the second */
    EXIT_SWITCH, /* the first successor is the default, and the others go with `cases` */
    EXIT_TRY,    /* the first successor is the body, and the others are landings */
    EXIT_RETURN, /* `value` may be NULL */
    EXIT_THROW,
    EXIT_MISSING, /* the phone lacks what the next instruction needs */
} Exit;

typedef struct {
    Class *class;
    Block *handler;
    bool is_finally;
    bool is_needed; /* for regions.c */
} Catch;

/* Something that an instruction needs and the phone lacks, as the error that it throws. */
typedef struct {
    const char *error_name, *message;
} Lack;

struct Block {
    int32_t start, end; /* in the bytecode; a block that the translator made has none */
    Expressions statements;
    Exit exit;
    Expression *value;
    Blocks successors;
    LIST(int32_t) cases;
    const struct Constants *case_constants; /* that name them; may be NULL */
    Lack lack;

    LIST(Catch) catches; /* that cover it, the first to be tried first; until regions.c */
    Block *try_block;    /* the innermost whose body it is in */
    Class *caught;       /* of a landing, where a handler is entered from its TRY */

    /* Set by order_blocks. A block that jumps here twice is listed once, but counted twice. */
    int32_t number, edge_count;
    Blocks predecessors;

    /* For the step that is at work. */
    Variable **variables; /* by offset from `start`: what each load, store and iinc names */
    void *note;

    /* Set by find_loops. */
    Block *dominator;
    Block *loop;         /* the header of the innermost loop that it is in, which may be itself */
    Block *outer_loop;   /* of a header */
    bool polls;          /* a header, whose loop may wait for another thread */
    int32_t round_steps; /* of such a loop: the least that a round takes */

    const char *label; /* NULL unless a goto names it */
    bool has_label;
};

/* ---- blocks.c ---- */

/* It is not in the method's list until order_blocks reaches it. */
Block *new_block(Program *program, const Block *beside);

/* Lists the blocks that can be reached, as nearly in the bytecode's order as may be. */
void order_blocks(Method *method, Block *entry);

void redirect(Block *block, const Block *from, Block *to);
bool is_in_try(const Block *block, const Block *try_block);

/* ---- Statements ---- */

typedef enum {
    STATEMENT_EXPRESSION,
    STATEMENT_IF,        /* value, body, otherwise */
    STATEMENT_LOOP,      /* value, which may be NULL, body, first and steps */
    STATEMENT_DO,        /* body, value */
    STATEMENT_SWITCH,    /* value; the body has only CASEs */
    STATEMENT_CASE,      /* values, body */
    STATEMENT_TRY,       /* body; `otherwise` has only CATCHes */
    STATEMENT_CATCH,     /* block is the landing; body */
    STATEMENT_LEAVE_TRY, /* `value` is how many */
    STATEMENT_POLL,      /* block is the header */
    STATEMENT_LABEL,     /* block */
    /* None of these goes on to the next statement. */
    STATEMENT_BREAK,
    STATEMENT_CONTINUE,
    STATEMENT_GOTO,    /* block */
    STATEMENT_RETURN,  /* value, which may be NULL */
    STATEMENT_THROW,   /* value */
    STATEMENT_MISSING, /* block */
} StatementKind;

struct Statement {
    StatementKind kind;
    Expression *value;
    Statements body, otherwise;
    Block *block;

    Expression *first; /* of a `for` */
    Expressions steps;
    Expressions values; /* of a case */
    bool is_default;

    Variables declared_before;
    Variable *declares; /* `value` or `first` is its declaration */
};

/* ---- statements.c ---- */

static inline bool is_jump(const Statement *statement)
{
    return statement->kind >= STATEMENT_BREAK;
}

Statement *new_statement(Program *program, StatementKind kind, Expression *value);

/* Whether control can reach the end of the list. */
bool can_complete(const Statements *list);

/* Visits its own expressions, and not those of the statements inside it. */
void visit_statement(const Statement *statement, Visitor visit, void *context);

/* ---- The steps, in their order. translator.h says what each does. ---- */

void build_graph(Method *method);
void check_lacks(Method *method);
void split_variables(Method *method);
void build_regions(Method *method);
void remove_stack(Method *method);
/* Returns whether anything changed. */
bool inline_temporaries(Method *method);
void join_conditions(Method *method);
void infer_types(Method *method);
void fold_idioms(Method *method);

void inline_accessors(Program *program);
void survey_program(Program *program);
void plan_startup(Program *program);
void summarise_effects(Program *program);
void remove_checks(Program *program);
void find_waiting_loops(Program *program);
void find_recursion(Program *program);
void find_meanings(Program *program);

void find_loops(Method *method);
void find_volatile_variables(Method *method);
void build_statements(Method *method);
void tidy_statements(Method *method);
void keep_order(Method *method);
void declare_variables(Method *method);

void name_program(Program *program);
void suggest_names(Program *program);
void name_variables(Method *method);
void print_files(Program *program);

/* ---- linking.c ---- */

/* What an instruction names. Only the fields that suit the instruction are set. */
typedef struct {
    Lack lack; /* no `error_name` if it lacks nothing */
    VmClass *class;
    VmField *field;
    VmMethod *method;
    const VmConstant *constant;
} Link;

Link link_instruction(Method *method, const VmBytecode *bytecode);

/* Sets a CALL's method and targets. */
void resolve_call(Method *caller, Expression *call, VmOpcode opcode, const Link *link);

/* ---- types.c ---- */

/* The number as a variable of that type would hold it. */
int64_t narrowed(int64_t number, char letter);

/* The type that the operand's place asks for; NULL if it asks for none. */
Type *wanted_type(const Expression *expression, int32_t index);

/* ---- survey.c ---- */

/* Sets `reached_from` to `start` in each method that it may call, at whatever depth. */
void find_callees(Method *start);

/* ---- effects.c ---- */

/* The effects of an expression's checks; of all that it does itself; and of its operands too. The
 * target of an assignment counts as part of the assignment. */
void add_check_effects(const Expression *expression, Effects *effects);
void add_own_effects(const Program *program, const Expression *expression, Effects *effects);
void add_effects(const Program *program, const Expression *expression, Effects *effects);
Effects effects_of(const Program *program, const Expression *expression);
void add_block_effects(const Program *program, const Block *block, Effects *effects);
void add_initialiser_effects(const Class *lazy, Effects *effects);
/* Adds one set of effects to another. */
void add_all_effects(Effects *effects, const Effects *more);

void add_place(Places *places, const Expression *place);
void add_places(Places *places, const Places *more);
bool has_field(const Places *places, const Field *field);
bool overlap(const Places *a, const Places *b);
bool has_heap(const Places *places);
bool has_any(const Places *places);

/* ---- startup.c ---- */

/* Whether the class's static initialiser only fills in tables, and so runs when the game starts. */
static inline bool starts_early(const Class *class)
{
    return class->initialiser && class->lazy != class;
}

/* ---- loops.c ---- */

bool dominates(const Block *dominator, const Block *block);
bool is_in_loop(const Block *block, const Block *header);

#endif
