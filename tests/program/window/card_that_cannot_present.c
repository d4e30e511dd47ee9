// A mock graphics card for `startup.rs`: a Vulkan driver that passes every call on to lavapipe, but
// calls itself a discrete card, and says that it cannot present to any window.
#include <dlfcn.h>
#include <stdint.h>
#include <string.h>

// The offsets are those of `deviceType` in `VkPhysicalDeviceProperties` and its second version.
enum { DISCRETE_GPU = 2, TYPE_AT = 16, TYPE_AT_2 = 32 };
typedef void *(*Lookup)(void *, const char *);
static void (*properties)(void *, char *), (*properties_2)(void *, char *);

static void *real(const char *name) { return dlsym(dlopen("libvulkan_lvp.so", RTLD_NOW), name); }
static void as_card(void *device, char *out) { properties(device, out), *(int *)(out + TYPE_AT) = DISCRETE_GPU; }
static void as_card_2(void *device, char *out) { properties_2(device, out), *(int *)(out + TYPE_AT_2) = DISCRETE_GPU; }
static int cannot_present(void *device, uint32_t queue, uint64_t surface, uint32_t *can) { return *can = 0; }

static void *wrap(const char *name, void *function) {
    if (!function) return 0;
    if (!strcmp(name, "vkGetPhysicalDeviceProperties")) return properties = function, as_card;
    if (strstr(name, "vkGetPhysicalDeviceProperties2")) return properties_2 = function, as_card_2;
    return strcmp(name, "vkGetPhysicalDeviceSurfaceSupportKHR") ? function : cannot_present;
}

void *vk_icdGetInstanceProcAddr(void *instance, const char *name) {
    return strncmp(name, "vk_icd", 6) ? wrap(name, ((Lookup)real(__func__))(instance, name)) : 0;
}
void *vk_icdGetPhysicalDeviceProcAddr(void *instance, const char *name) {
    return wrap(name, ((Lookup)real(__func__))(instance, name));
}
int vk_icdNegotiateLoaderICDInterfaceVersion(uint32_t *version) { return ((int (*)(uint32_t *))real(__func__))(version); }
