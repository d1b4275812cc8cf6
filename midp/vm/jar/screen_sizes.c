#include "vm/jar/screen_sizes.h"

#include "base/integers.h"

bool vm_sizes_are_equal(VmSize one, VmSize other)
{
    return one.width == other.width && one.height == other.height;
}

bool vm_size_fits(VmSize size, VmSize room)
{
    return size.width <= room.width && size.height <= room.height;
}

VmSize vm_size_union(VmSize one, VmSize other)
{
    return (VmSize){(int32_t)midp_larger(one.width, other.width),
                    (int32_t)midp_larger(one.height, other.height)};
}

/* From the J2ME Polish device database. 128x127 is the T610's Canvas. */
static const VmScreen screens[] = {
    {{96, 65}, "3595 6010 8910"},
    {{101, 64}, "C56 M46"},
    {{101, 80}, "S56 S57 M56 C61"},
    {{128, 127}, "T616 T618 T628 T637 Z600"},
    {{128, 128}, "3100 3120 3200 6220 6230 6800 6820 K300 Series40"},
    {{130, 130}, "C65 CF62"},
    {{128, 144}, "E400"},
    {{120, 160}, ""},
    {{128, 160}, "6101 6650 7600 K500 E330 E630 E800"},
    {{132, 176}, "CX65 M65 S65"},
    {{176, 208}, "3600 3620 6600 6630 6680 7610 N70 N-Gage NGage Series60"},
    {{176, 220}, "K700 K750 W800 W810 D500 E398 V300 V600"},
    {{208, 208}, "6230i"},
    {{208, 320}, "P800 P900 P910"},
    {{240, 320}, "6131 6280 6300 N73 N95 K800 S40v3 S60v3"},
    {{320, 240}, "E61 E71"},
    {{240, 400}, ""},
    {{352, 416}, "N80 N90"},
    {{320, 480}, ""},
    {{360, 640}, "N97"},
};

const VmScreen *vm_screen_at(size_t index)
{
    return index < sizeof screens / sizeof screens[0] ? &screens[index] : NULL;
}

bool vm_size_is_of_a_screen(VmSize size)
{
    return size.width > 0 && vm_sizes_are_equal(size, vm_screen_holding(size));
}

VmSize vm_screen_holding(VmSize size)
{
    const VmScreen *screen;
    for (size_t index = 0; (screen = vm_screen_at(index)); index++)
        if (vm_size_fits(size, screen->size))
            return screen->size;
    return (VmSize){0, 0};
}

VmSize vm_screen_nearly_filled(VmSize size, int32_t eighths)
{
    const VmScreen *screen;
    for (size_t index = 0; (screen = vm_screen_at(index)); index++) {
        VmSize room = screen->size;
        /* What is wide and low is more likely to scroll past a narrow screen. */
        int32_t height = room.width > room.height ? room.height * 7 / 8 : room.height * 2 / 3;
        VmSize least = {room.width - room.width * eighths / 8, height};
        if (vm_size_fits(least, size) && vm_size_fits(size, room))
            return room;
    }
    return (VmSize){0, 0};
}
