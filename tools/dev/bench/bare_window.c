/* The least that an SDL2 program can do to show one frame. */
#include <SDL.h>

int main(int argc, char **argv)
{
    (void)argc, (void)argv;
    /* Without this SDL loads OpenGL, and is several times slower and larger. */
    SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
    SDL_Window *window = NULL;
    if (SDL_Init(SDL_INIT_VIDEO) == 0)
        window = SDL_CreateWindow("Bare", SDL_WINDOWPOS_UNDEFINED, SDL_WINDOWPOS_UNDEFINED, 2 * 176,
                                  2 * 208, 0);
    SDL_Surface *surface = window ? SDL_GetWindowSurface(window) : NULL;
    if (!surface || SDL_FillRect(surface, NULL, 0x336699) || SDL_UpdateWindowSurface(window)) {
        SDL_Log("%s", SDL_GetError());
        return 1;
    }
    SDL_DestroyWindow(window);
    SDL_Quit();
    return 0;
}
