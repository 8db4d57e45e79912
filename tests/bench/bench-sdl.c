/* The peer for drawing: SDL2's software renderer, with COUNT moving sprites on 1280 × 720, upright
 * and then each at its own angle. The sprite is 24 × 24 pixels of RGBA, from standard input. */
#include "stopwatch.h"

#include <SDL.h>
#include <math.h>

enum { WIDTH = 1280, HEIGHT = 720, SIDE = 24, FRAMES = 40 };

static void draw_frames(SDL_Renderer *renderer, SDL_Texture *sprite, int count, gboolean turned)
{
    Stopwatch watch = {0};
    for (int frame = 0; frame < FRAMES; frame++) {
        g_autoptr(GRand) rand = g_rand_new_with_seed(1);
        g_autofree SDL_FRect *places = g_new(SDL_FRect, count);
        for (int i = 0; i < count; i++) {
            double x = g_rand_double_range(rand, 0, WIDTH) + frame * g_rand_double(rand);
            double y = g_rand_double_range(rand, 0, HEIGHT) + frame * g_rand_double(rand);
            places[i] = (SDL_FRect){(float)fmod(x, WIDTH - SIDE), (float)fmod(y, HEIGHT - SIDE),
                                    SIDE, SIDE};
        }
        stopwatch_start(&watch);
        SDL_RenderClear(renderer);
        for (int i = 0; i < count; i++) {
            if (turned)
                SDL_RenderCopyExF(renderer, sprite, NULL, &places[i], i * 0.37 + frame, NULL,
                                  SDL_FLIP_NONE);
            else
                SDL_RenderCopyF(renderer, sprite, NULL, &places[i]);
        }
        SDL_RenderFlush(renderer);
        stopwatch_lap(&watch);
    }
    stopwatch_report(&watch, turned ? "turned" : "upright");
}

int main(int argc, char **argv)
{
    Uint8 pixels[SIDE * SIDE * 4];
    if (argc != 2 || fread(pixels, sizeof pixels, 1, stdin) != 1)
        return EXIT_FAILURE;
    SDL_Surface *frame =
        SDL_CreateRGBSurfaceWithFormat(0, WIDTH, HEIGHT, 32, SDL_PIXELFORMAT_RGB888);
    SDL_Surface *given = SDL_CreateRGBSurfaceWithFormatFrom(pixels, SIDE, SIDE, 32, 4 * SIDE,
                                                            SDL_PIXELFORMAT_RGBA32);
    /* The format for which SDL has its fastest blend. */
    SDL_Surface *image = SDL_ConvertSurfaceFormat(given, SDL_PIXELFORMAT_ARGB8888, 0);
    SDL_Renderer *renderer = SDL_CreateSoftwareRenderer(frame);
    SDL_Texture *sprite = SDL_CreateTextureFromSurface(renderer, image);
    SDL_SetTextureBlendMode(sprite, SDL_BLENDMODE_BLEND);
    for (int turned = 0; turned < 2; turned++)
        draw_frames(renderer, sprite, (int)g_ascii_strtoll(argv[1], NULL, 10), turned);
    return EXIT_SUCCESS;
}
