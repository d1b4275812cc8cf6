/* What the C of `midp translate` is written with: Java's objects, arrays, strings and exceptions.
 * It is in the pkg-config package midp-java. Other games need none of it.
 *
 *     try {                               TRY {
 *         int[] row = map[y];                 int32_t *row = AT(self->map, y);
 *         hero.x = row[0] / scale;            REF(self->hero)->x = DIVIDE(AT(row, 0), scale);
 *         label = "x " + hero.x;              self->label = FORMAT("x %d", self->hero->x);
 *         Thread.sleep(50);                   CHECK(midp_thread_sleep(app->phone, 50));
 *     } catch (Exception e) {             } CATCH (Exception) {
 *     }                                   } END_TRY
 *
 * Values. A game's object is a pointer to its struct, an array is a pointer to its first element,
 * a String is `const char *`, and an Image is the C API's `MidpImage *`. An `Object *` holds any of
 * them. A garbage collector frees them once no variable, field or array points to them. It does not
 * look into globals, or into memory from malloc or MIDP_NEW. An array must come from this header's
 * macros, and an object of the C API's through MAKE. Any other pointer is taken for a String.
 *
 * State. All of it is in the App, which the phone owns. The macros use a variable named `app`.
 *
 * Exceptions. A throw is a long jump to the nearest TRY, and never crosses the library's frames. A
 * local variable must be `volatile` if a TRY block sets it and it is read after a throw.
 *
 * The names are short and have no prefix, so that the checks do not bury a game's logic. The macros
 * evaluate each argument once, and need gcc or clang. */
#ifndef MIDP_JAVA_H
#define MIDP_JAVA_H

#include <midp/device.h>
#include <midp/midp.h>
#include <midp/watch.h>

#include <setjmp.h>

/* gcc warns of any variable that lives across a setjmp, even where `volatile` is not needed. */
#if !defined(__clang__)
#pragma GCC diagnostic ignored "-Wclobbered"
#endif

/* It also takes a recursion that only a throw can end for one that never ends. */
#if defined(__clang__) || __GNUC__ >= 12
#pragma GCC diagnostic ignored "-Winfinite-recursion"
#endif

MIDP_BEGIN_DECLARATIONS

/* ---- The App ---- */

/* The game defines this struct: JAVA_APP_MEMBERS, and then its static fields, which start as 0. */
typedef struct App App;

#define JAVA_APP_MEMBERS                                                                           \
    struct JavaRuntime *runtime;                                                                   \
    MidpPhone *phone;                                                                              \
    MidpMidlet *midlet

/* ---- Classes ---- */

typedef const void Object;
typedef const char String;

/* A boolean, byte, char or short is an int32. */
typedef union {
    int32_t int32;
    int64_t int64;
    void *object;
} JavaValue;

enum { JAVA_MAX_ARGUMENTS = 12 };

/* A call from the library to the game. */
typedef struct {
    App *app;
    void *self;
    JavaValue arguments[JAVA_MAX_ARGUMENTS], result;
} JavaCall;

enum {
    JAVA_PUBLIC = 0x1,
    JAVA_PRIVATE = 0x2,
    JAVA_STATIC = 0x8,
    JAVA_INTERFACE = 0x200,
    JAVA_ABSTRACT = 0x400,
};

/* A method that the library may call: an override, a constructor or a static initialiser. */
typedef struct {
    const char *name, *descriptor; /* as in a class file: "keyPressed", "(I)V" */
    void (*function)(JavaCall *call);
    uint32_t access;
} JavaCallback;

/* The class of the type `T` is the constant `T_class`. One of the library's has only a name, and
 * perhaps `has_core`. */
typedef struct JavaClass {
    const char *name; /* as in a class file: "java/util/Vector" */
    /* The C API has a type for it, or for its superclass: MidpCanvas, say. In the second case, the
     * struct's second member is a pointer of that type. */
    bool has_core;
    uint32_t access;
    size_t size;
    const struct JavaClass *super;
    const struct JavaClass *const *interfaces; /* NULL, or ends with NULL */
    const JavaCallback *callbacks;             /* NULL, or ends with a NULL name */
} JavaClass;

/* The types of arrays' elements. */
extern const JavaClass bool_class, int8_t_class, uint16_t_class, int16_t_class, int32_t_class,
    int64_t_class, Object_class, String_class;

/* Stands for any class that the phone lacks. Only null can be cast to it. */
typedef void Missing;
extern const JavaClass Missing_class;

/* The first member of each of the game's structs. */
typedef struct {
    const struct JavaType {
        App *app;
        const JavaClass *definition;
    } * type;
} JavaObject;

/* These two take one of the game's own objects, which is not NULL. */
static inline App *java_app(Object *object)
{
    return ((const JavaObject *)object)->type->app;
}

static inline const JavaClass *java_class(Object *object)
{
    return ((const JavaObject *)object)->type->definition;
}

/* A class's static initialiser runs at its first use. STATICS is `app->Class`, after INITIALISE. */
#define INITIALISE(Class) JAVA_INITIALISE(app->Class.is_ready, &Class##_class)
#define STATICS(Class) (*(JAVA_INITIALISE(app->Class.is_ready, &Class##_class), &app->Class))

/* ---- Objects ---- */

/* A zeroed struct, for a constructor to fill in. */
#define NEW(Class) ((Class *)java_new(app, &Class##_class))

/* The pointer, or NullPointerException. */
#define REF(pointer)                                                                               \
    __extension__({                                                                                \
        __auto_type java_pointer = (pointer);                                                      \
        java_check_pointer(app, java_pointer);                                                     \
        java_pointer;                                                                              \
    })

/* Java's cast and its instanceof. For an array, give the innermost type and the dimensions. */
#define CAST(Class, object) ((Class *)java_cast(app, object, &Class##_class, 0))
#define IS(Class, object) java_is_instance(app, object, &Class##_class, 0)
#define CAST_TO_ARRAY(Type, dimensions, object) java_cast(app, object, &Type##_class, dimensions)
#define IS_ARRAY(Type, dimensions, object) java_is_instance(app, object, &Type##_class, dimensions)

/* Java's ==, where one object may have two pointers: a String and its literal, or a game's Canvas
 * and its MidpCanvas. */
#define SAME(first, second) java_same(app, first, second)

/* `type.newInstance()` in a method of that class, which decides whose constructors it may use. */
#define NEW_INSTANCE(Caller, type) java_new_instance(app, &Caller##_class, type)

/* The C API's object behind one of the game's, such as the MidpCanvas of a Canvas. NULL for NULL.
 */
#define CORE(object) java_core(app, object)

/* ---- Arrays ---- */

/* `new int[rows][columns]` is NEW_ARRAY(int32_t, rows, columns), `new Enemy[6]` is
 * NEW_ARRAY(Enemy, 6), and `new int[rows][]` is NEW_NESTED_ARRAY(int32_t, 2, rows). */
#define NEW_ARRAY(Type, ...)                                                                       \
    java_new_array(app, &Type##_class, JAVA_COUNT(int32_t, __VA_ARGS__),                           \
                   JAVA_LIST(int32_t, __VA_ARGS__))
#define NEW_NESTED_ARRAY(Type, dimensions, ...)                                                    \
    java_new_array(app, &Type##_class, dimensions, JAVA_LIST(int32_t, __VA_ARGS__))

/* A new array with those elements: numbers, objects, or arrays of one dimension less. */
#define ARRAY_OF(Type, ...) java_array_of(app, &Type##_class, 1, JAVA_LIST(Type, __VA_ARGS__))
#define OBJECT_ARRAY_OF(Class, ...)                                                                \
    java_array_of(app, &Class##_class, 1, JAVA_LIST(Object *, __VA_ARGS__))
#define NESTED_ARRAY_OF(Type, dimensions, ...)                                                     \
    java_array_of(app, &Type##_class, dimensions, JAVA_LIST(Object *, __VA_ARGS__))

/* NullPointerException. */
#define LENGTH(array) java_length(REF(array))

/* `array[index]`, to read or to assign. NullPointerException, ArrayIndexOutOfBoundsException. */
#define AT(array, index)                                                                           \
    (*__extension__({                                                                              \
        __auto_type java_array = (array);                                                          \
        int32_t java_index = (index);                                                              \
        java_check_index(app, java_array, java_index);                                             \
        java_array + java_index;                                                                   \
    }))

/* `AT(array, index) = value` in Java's order: the array, the index, the value, the checks. */
#define PUT(array, index, value)                                                                   \
    __extension__({                                                                                \
        __auto_type java_array = (array);                                                          \
        int32_t java_index = (index);                                                              \
        __typeof__(*java_array) java_value = (value);                                              \
        java_check_index(app, java_array, java_index);                                             \
        java_array[java_index] = java_value;                                                       \
    })

/* The same for an array that may really be of a subclass. ArrayStoreException too. */
#define STORE(array, index, object) java_store(app, array, index, object)

/* An array as the C API takes it: the elements, and then the length. It evaluates `array` twice. */
#define ELEMENTS(array) (array), ((array) ? java_length(array) : 0)

/* System.arraycopy. */
void java_arraycopy(App *app, Object *from, int32_t from_offset, Object *to, int32_t to_offset,
                    int32_t length);

/* ---- Numbers and strings ---- */

/* / and % by what may be 0 or -1. ArithmeticException. The package's flags make sums wrap. */
#define DIVIDE(a, b) java_divide(app, a, b)
#define REMAINDER(a, b) java_remainder(app, a, b)
#define DIVIDE_LONG(a, b) java_divide_long(app, a, b)
#define REMAINDER_LONG(a, b) java_remainder_long(app, a, b)

/* A new String, as Java's + makes it. The format has %d for an int32_t, %ld for an int64_t, %c for
 * a char, %b for a bool, %s for a String or NULL, and %% for itself. Anything else of printf's is
 * an IllegalArgumentException. */
#define FORMAT(...) java_format(app, __VA_ARGS__)

/* System.out.println. */
#define PRINT_LINE(text) java_print_line(app, text)

/* ---- Calling the C API ---- */

/* Throws unless the call returns MIDP_OK. */
#define CHECK(call) java_check(app, call)

/* For a call that stores its answer in `&result`: checks the status, and gives the answer. */
#define GET(Type, call)                                                                            \
    __extension__({                                                                                \
        Type result;                                                                               \
        java_check(app, call);                                                                     \
        result;                                                                                    \
    })

/* The same for a call that makes an object, which the garbage collector takes over. */
/* NOLINTNEXTLINE(bugprone-macro-parentheses): it is a type */
#define MAKE(Class, call) ((Class *)java_adopt(app, GET(Class *, call), &Class##_class))
/* The same for a Font, which the C API gives as const. */
#define MAKE_FONT(call)                                                                            \
    ((const MidpFont *)java_adopt(app, GET(const MidpFont *, call), &MidpFont_class))

/* A member of the class library, for what the C API lacks or does otherwise. library.c uses it. */
typedef struct {
    const char *class_name, *name, *descriptor;
    bool is_super; /* a game's override is passed over */
} JavaMember;

/* The arguments follow as the descriptor lists them, after the object unless the method is static.
 * java_construct makes the object as well. `self` is NULL for a static field. */
JavaValue java_call(App *app, const JavaMember *method, ...);
void *java_construct(App *app, const JavaMember *constructor, ...);
JavaValue java_get_field(App *app, const JavaMember *field, Object *self);
void java_set_field(App *app, const JavaMember *field, Object *self, JavaValue value);

/* For a callback that you give to the C API yourself: runs `function`, and returns its exception as
 * a status. Translated code runs only inside this or a JavaCallback. */
MidpStatus java_run(App *app, void (*function)(App *app, void *context), void *context);

/* ---- Exceptions ---- */

/* The first CATCH whose class fits is taken, and CAUGHT is the exception as that block begins.
 * `return`, `break`, `continue` and `goto` may leave any of the blocks. */
#define TRY                                                                                        \
    {                                                                                              \
        JavaTry java_try __attribute__((cleanup(java_try_end)));                                   \
        java_try_begin(app, &java_try, __builtin_frame_address(0));                                \
        if (setjmp(java_try.jump) == 0)
#define CATCH(Class) else if (java_catches(app, &Class##_class))
#define END_TRY                                                                                    \
    else java_throw_pending(app);                                                                  \
    }
#define CAUGHT java_caught(app)

/* What follows is no longer covered by that many of the TRY statements around it. A `finally` is
 * written out on each way out of its `try`, and this comes first where that way is a `return`. */
#define LEAVE_TRY(count) java_try_leave(&java_try, count)

#define THROW(exception) java_throw(app, exception)

/* Stands where the game uses something that the phone lacks, and throws what the JAR gets there. */
__attribute__((noreturn)) void java_missing(App *app, const char *error_class, const char *message);

/* Begins a function that may call itself, so that it ends in StackOverflowError and not a crash. */
#define CHECK_STACK() java_check_stack(app, &(char){0})

/* ---- Threads ---- */

/* A synchronized block. An exception gives up the locks that were taken since its TRY began. */
#define LOCK(object) java_lock(app, object)
#define UNLOCK(object) java_unlock(app, object)

/* Holds the lock until the function or the block ends. A static method locks CLASS(Name). */
#define SYNCHRONIZED(object)                                                                       \
    JavaLock java_held __attribute__((cleanup(java_lock_end), unused)) = java_hold(app, object)
#define CLASS(Class) java_class_object(app, &Class##_class, 0)

/* Begins each round of a loop that may be waiting for another thread. After a time slice of rounds
 * with no rest, it calls midp_thread_spin, as the phone does for a JAR. */
#define POLL() java_poll(app, 1)
/* The same for a loop whose rounds are long: each has at least that many calls and inner rounds. */
#define POLL_STEPS(steps) java_poll(app, steps)

/* ---- The program ---- */

typedef struct {
    const char *name;
    const MidpResource *resources;
    const MidpProperty *properties;
    const MidpDevice *(*choose_device)(void *context);

    /* The game's classes, and those of the library's that it names. Both end with NULL. */
    const JavaClass *const *classes, *const *library_classes;
    const JavaClass *midlet;
    size_t app_size;
    void (*initialise)(App *app); /* called before the MIDlet is made; may be NULL */
    bool collects_always;         /* at every allocation, to find a pointer that is hidden */
} JavaProgram;

/* As midp_main. */
int java_main(int argc, char **argv, const JavaProgram *program);

/* ---- What the macros are made of ---- */

typedef struct JavaTry {
    jmp_buf jump;
    struct JavaTry *outer, **innermost;
    size_t lock_count;
} JavaTry;

typedef struct {
    App *app;
    Object *object;
} JavaLock;

#define JAVA_COUNT(Type, ...) ((int32_t)(sizeof((Type[]){__VA_ARGS__}) / sizeof(Type)))
#define JAVA_LIST(Type, ...) JAVA_COUNT(Type, __VA_ARGS__), ((Type[]){__VA_ARGS__})
#define JAVA_INITIALISE(is_ready, definition)                                                      \
    ((is_ready) ? (void)0 : java_initialise(app, definition, &(is_ready)))

void java_initialise(App *app, const JavaClass *definition, bool *is_ready);
void *java_new(App *app, const JavaClass *definition);
void *java_new_instance(App *app, const JavaClass *caller, Object *type);
void *java_cast(App *app, Object *object, const JavaClass *definition, int32_t dimensions);
bool java_is_instance(App *app, Object *object, const JavaClass *definition, int32_t dimensions);
void *java_class_object(App *app, const JavaClass *definition, int32_t dimensions);
bool java_same(App *app, Object *first, Object *second);
void *java_core(App *app, Object *object);
void *java_adopt(App *app, const void *core, const JavaClass *definition);
void *java_new_array(App *app, const JavaClass *definition, int32_t dimensions, int32_t count,
                     const int32_t *lengths);
void *java_array_of(App *app, const JavaClass *definition, int32_t dimensions, int32_t length,
                    const void *elements);
void *java_store(App *app, Object *array, int32_t index, Object *object);
const char *java_format(App *app, const char *format, ...);
void java_print_line(App *app, const char *text);

/* Asking for `frame` keeps objects out of the frame pointer's register, which setjmp encrypts. */
void java_try_begin(App *app, JavaTry *block, const void *frame);
bool java_catches(App *app, const JavaClass *definition);
void *java_caught(App *app);
__attribute__((noreturn, cold)) void java_throw(App *app, Object *exception);
__attribute__((noreturn, cold)) void java_throw_pending(App *app);
__attribute__((noreturn, cold)) void java_throw_status(App *app, MidpStatus status);
__attribute__((noreturn, cold)) void java_throw_null(App *app);
__attribute__((noreturn, cold)) void java_throw_index(App *app, Object *array, int32_t index);
__attribute__((noreturn, cold)) void java_throw_division(App *app);
/* Passing `local` keeps the compiler from turning the recursion into an endless loop. */
void java_check_stack(App *app, const char *local);

void java_lock(App *app, Object *object);
void java_unlock(App *app, Object *object);
JavaLock java_hold(App *app, Object *object);
void java_poll(App *app, int32_t steps);

static inline void java_try_end(JavaTry *block)
{
    *block->innermost = block->outer;
}

static inline void java_try_leave(JavaTry *block, int count)
{
    while (--count > 0)
        block = block->outer;
    java_try_end(block);
}

static inline void java_lock_end(JavaLock *lock)
{
    java_unlock(lock->app, lock->object);
}

static inline void java_check(App *app, MidpStatus status)
{
    if (status != MIDP_OK)
        java_throw_status(app, status);
}

static inline void java_check_pointer(App *app, Object *pointer)
{
    if (!pointer)
        java_throw_null(app);
}

/* An array's elements follow a header of 16 bytes, which begins with a pointer and the length. */
static inline int32_t java_length(Object *array)
{
    return *(const int32_t *)(const void *)((const char *)array - 16 + sizeof(void *));
}

/* The comparison is unsigned, so it also rejects a negative index. */
static inline void java_check_index(App *app, Object *array, int32_t index)
{
    if (!array || (uint32_t)index >= (uint32_t)java_length(array))
        java_throw_index(app, array, index);
}

static inline int32_t java_divide(App *app, int32_t a, int32_t b)
{
    if (b == 0)
        java_throw_division(app);
    return midp_int_divide_unchecked(a, b);
}

static inline int32_t java_remainder(App *app, int32_t a, int32_t b)
{
    if (b == 0)
        java_throw_division(app);
    return midp_int_remainder_unchecked(a, b);
}

static inline int64_t java_divide_long(App *app, int64_t a, int64_t b)
{
    if (b == 0)
        java_throw_division(app);
    return midp_long_divide_unchecked(a, b);
}

static inline int64_t java_remainder_long(App *app, int64_t a, int64_t b)
{
    if (b == 0)
        java_throw_division(app);
    return midp_long_remainder_unchecked(a, b);
}

/* -1, 0 or 1. */
static inline int32_t java_compare(int64_t a, int64_t b)
{
    return (a > b) - (a < b);
}

MIDP_END_DECLARATIONS

#endif
