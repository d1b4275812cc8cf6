/* javax.microedition.io, with no network: the interfaces exist, but every open throws. */
#include "vm/library/io/io.h"

#include <string.h>

#define IO "javax/microedition/io/"
#define DATAGRAM_TYPE "L" IO "Datagram;"

enum { READ = 1, WRITE = 2, READ_WRITE = 3 };

/* A name is "scheme:" and then anything. */
static MidpStatus open_name(VmCall *call)
{
    UTF8(name, 0);
    if (!name)
        return midp_throw(call->phone, MIDP_ILLEGAL_ARGUMENT_EXCEPTION, "the name is null");
    if (name[0] == ':' || !strchr(name, ':'))
        return midp_throw(call->phone, MIDP_ILLEGAL_ARGUMENT_EXCEPTION,
                          "the name has no scheme, such as http: (%s)", name);
    return vm_throw(call->thread, IO "ConnectionNotFoundException",
                    "this phone has no network (%s)", name);
}

static MidpStatus open_with_mode(VmCall *call)
{
    int32_t mode = INT(1);
    if (mode != READ && mode != WRITE && mode != READ_WRITE)
        return midp_throw(call->phone, MIDP_ILLEGAL_ARGUMENT_EXCEPTION, "there is no mode %d",
                          mode);
    return open_name(call);
}

#define OPENER(method_name, more_arguments, result, function)                                      \
    VM_STATIC_METHOD(method_name, "(" STRING more_arguments ")L" result ";", function,             \
                     .throws = VM_IO_EXCEPTION)

static const VmMember connector_members[] = {
    VM_INT("READ", READ),
    VM_INT("WRITE", WRITE),
    VM_INT("READ_WRITE", READ_WRITE),
    OPENER("open", "", IO "Connection", open_name),
    OPENER("open", "I", IO "Connection", open_with_mode),
    OPENER("open", "IZ", IO "Connection", open_with_mode),
    OPENER("openInputStream", "", VM_INPUT_STREAM, open_name),
    OPENER("openOutputStream", "", VM_OUTPUT_STREAM, open_name),
    OPENER("openDataInputStream", "", "java/io/DataInputStream", open_name),
    OPENER("openDataOutputStream", "", "java/io/DataOutputStream", open_name),
    VM_END,
};

/* ---- The interfaces ---- */

static const VmMember connection_members[] = {
    VM_ABSTRACT_IO_METHOD("close", "()V"),
    VM_END,
};

static const VmMember input_connection_members[] = {
    VM_ABSTRACT_IO_METHOD("openDataInputStream", "()Ljava/io/DataInputStream;"),
    VM_ABSTRACT_IO_METHOD("openInputStream", "()Ljava/io/InputStream;"),
    VM_END,
};

static const VmMember output_connection_members[] = {
    VM_ABSTRACT_IO_METHOD("openDataOutputStream", "()Ljava/io/DataOutputStream;"),
    VM_ABSTRACT_IO_METHOD("openOutputStream", "()Ljava/io/OutputStream;"),
    VM_END,
};

static const VmMember stream_connection_notifier_members[] = {
    VM_ABSTRACT_IO_METHOD("acceptAndOpen", "()L" IO "StreamConnection;"),
    VM_END,
};

static const VmMember content_connection_members[] = {
    VM_ABSTRACT_METHOD("getEncoding", "()" STRING, NULL),
    VM_ABSTRACT_METHOD("getLength", "()J", NULL),
    VM_ABSTRACT_METHOD("getType", "()" STRING, NULL),
    VM_END,
};

static const VmMember datagram_members[] = {
    VM_ABSTRACT_METHOD("getAddress", "()" STRING, NULL),
    VM_ABSTRACT_METHOD("getData", "()[B", NULL),
    VM_ABSTRACT_METHOD("getLength", "()I", NULL),
    VM_ABSTRACT_METHOD("getOffset", "()I", NULL),
    VM_ABSTRACT_METHOD("reset", "()V", NULL),
    VM_ABSTRACT_IO_METHOD("setAddress", "(" STRING ")V"),
    VM_ABSTRACT_METHOD("setAddress", "(" DATAGRAM_TYPE ")V", NULL),
    VM_ABSTRACT_METHOD("setData", "([BII)V", NULL),
    VM_ABSTRACT_METHOD("setLength", "(I)V", NULL),
    VM_END,
};

static const VmMember datagram_connection_members[] = {
    VM_ABSTRACT_IO_METHOD("getMaximumLength", "()I"),
    VM_ABSTRACT_IO_METHOD("getNominalLength", "()I"),
    VM_ABSTRACT_IO_METHOD("newDatagram", "(I)" DATAGRAM_TYPE),
    VM_ABSTRACT_IO_METHOD("newDatagram", "(I" STRING ")" DATAGRAM_TYPE),
    VM_ABSTRACT_IO_METHOD("newDatagram", "([BI)" DATAGRAM_TYPE),
    VM_ABSTRACT_IO_METHOD("newDatagram", "([BI" STRING ")" DATAGRAM_TYPE),
    VM_ABSTRACT_IO_METHOD("receive", "(" DATAGRAM_TYPE ")V"),
    VM_ABSTRACT_IO_METHOD("send", "(" DATAGRAM_TYPE ")V"),
    VM_END,
};

static const VmMember http_connection_members[] = {
    VM_TEXT("GET", "GET"),
    VM_TEXT("HEAD", "HEAD"),
    VM_TEXT("POST", "POST"),
    VM_INT("HTTP_OK", 200),
    VM_INT("HTTP_CREATED", 201),
    VM_INT("HTTP_ACCEPTED", 202),
    VM_INT("HTTP_NOT_AUTHORITATIVE", 203),
    VM_INT("HTTP_NO_CONTENT", 204),
    VM_INT("HTTP_RESET", 205),
    VM_INT("HTTP_PARTIAL", 206),
    VM_INT("HTTP_MULT_CHOICE", 300),
    VM_INT("HTTP_MOVED_PERM", 301),
    VM_INT("HTTP_MOVED_TEMP", 302),
    VM_INT("HTTP_SEE_OTHER", 303),
    VM_INT("HTTP_NOT_MODIFIED", 304),
    VM_INT("HTTP_USE_PROXY", 305),
    VM_INT("HTTP_TEMP_REDIRECT", 307),
    VM_INT("HTTP_BAD_REQUEST", 400),
    VM_INT("HTTP_UNAUTHORIZED", 401),
    VM_INT("HTTP_PAYMENT_REQUIRED", 402),
    VM_INT("HTTP_FORBIDDEN", 403),
    VM_INT("HTTP_NOT_FOUND", 404),
    VM_INT("HTTP_BAD_METHOD", 405),
    VM_INT("HTTP_NOT_ACCEPTABLE", 406),
    VM_INT("HTTP_PROXY_AUTH", 407),
    VM_INT("HTTP_CLIENT_TIMEOUT", 408),
    VM_INT("HTTP_CONFLICT", 409),
    VM_INT("HTTP_GONE", 410),
    VM_INT("HTTP_LENGTH_REQUIRED", 411),
    VM_INT("HTTP_PRECON_FAILED", 412),
    VM_INT("HTTP_ENTITY_TOO_LARGE", 413),
    VM_INT("HTTP_REQ_TOO_LONG", 414),
    VM_INT("HTTP_UNSUPPORTED_TYPE", 415),
    VM_INT("HTTP_UNSUPPORTED_RANGE", 416),
    VM_INT("HTTP_EXPECT_FAILED", 417),
    VM_INT("HTTP_INTERNAL_ERROR", 500),
    VM_INT("HTTP_NOT_IMPLEMENTED", 501),
    VM_INT("HTTP_BAD_GATEWAY", 502),
    VM_INT("HTTP_UNAVAILABLE", 503),
    VM_INT("HTTP_GATEWAY_TIMEOUT", 504),
    VM_INT("HTTP_VERSION", 505),
    VM_ABSTRACT_IO_METHOD("getDate", "()J"),
    VM_ABSTRACT_IO_METHOD("getExpiration", "()J"),
    VM_ABSTRACT_METHOD("getFile", "()" STRING, NULL),
    VM_ABSTRACT_IO_METHOD("getHeaderField", "(I)" STRING),
    VM_ABSTRACT_IO_METHOD("getHeaderField", "(" STRING ")" STRING),
    VM_ABSTRACT_IO_METHOD("getHeaderFieldDate", "(" STRING "J)J"),
    VM_ABSTRACT_IO_METHOD("getHeaderFieldInt", "(" STRING "I)I"),
    VM_ABSTRACT_IO_METHOD("getHeaderFieldKey", "(I)" STRING),
    VM_ABSTRACT_METHOD("getHost", "()" STRING, NULL),
    VM_ABSTRACT_IO_METHOD("getLastModified", "()J"),
    VM_ABSTRACT_METHOD("getPort", "()I", NULL),
    VM_ABSTRACT_METHOD("getProtocol", "()" STRING, NULL),
    VM_ABSTRACT_METHOD("getQuery", "()" STRING, NULL),
    VM_ABSTRACT_METHOD("getRef", "()" STRING, NULL),
    VM_ABSTRACT_METHOD("getRequestMethod", "()" STRING, NULL),
    VM_ABSTRACT_METHOD("getRequestProperty", "(" STRING ")" STRING, NULL),
    VM_ABSTRACT_IO_METHOD("getResponseCode", "()I"),
    VM_ABSTRACT_IO_METHOD("getResponseMessage", "()" STRING),
    VM_ABSTRACT_METHOD("getURL", "()" STRING, NULL),
    VM_ABSTRACT_IO_METHOD("setRequestMethod", "(" STRING ")V"),
    VM_ABSTRACT_IO_METHOD("setRequestProperty", "(" STRING STRING ")V"),
    VM_END,
};

const VmDeclaration vm_connector_classes[] = {
    VM_CLASS(IO "Connector", VM_OBJECT, .members = connector_members),
    VM_INTERFACE_CLASS(IO "Connection", VM_OBJECT, .members = connection_members),
    VM_INTERFACE_CLASS(IO "InputConnection", VM_OBJECT, VM_IMPLEMENTS(IO "Connection"),
                       .members = input_connection_members),
    VM_INTERFACE_CLASS(IO "OutputConnection", VM_OBJECT, VM_IMPLEMENTS(IO "Connection"),
                       .members = output_connection_members),
    VM_INTERFACE_CLASS(IO "StreamConnection", VM_OBJECT,
                       VM_IMPLEMENTS(IO "InputConnection", IO "OutputConnection")),
    VM_INTERFACE_CLASS(IO "StreamConnectionNotifier", VM_OBJECT, VM_IMPLEMENTS(IO "Connection"),
                       .members = stream_connection_notifier_members),
    VM_INTERFACE_CLASS(IO "ContentConnection", VM_OBJECT, VM_IMPLEMENTS(IO "StreamConnection"),
                       .members = content_connection_members),
    VM_INTERFACE_CLASS(IO "Datagram", VM_OBJECT,
                       VM_IMPLEMENTS("java/io/DataInput", "java/io/DataOutput"),
                       .members = datagram_members),
    VM_INTERFACE_CLASS(IO "DatagramConnection", VM_OBJECT, VM_IMPLEMENTS(IO "Connection"),
                       .members = datagram_connection_members),
    VM_INTERFACE_CLASS(IO "HttpConnection", VM_OBJECT, VM_IMPLEMENTS(IO "ContentConnection"),
                       .members = http_connection_members),
    VM_END,
};
