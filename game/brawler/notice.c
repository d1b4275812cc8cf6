/* The band across a fight that is paused, won or lost. */
#include "game.h"

#include <stdio.h>

MidpStatus notice_draw(const Game *game, MidpGraphics *g)
{
    const View *view = &game->view;
    bool paused = game->mode == MODE_PAUSED, won = game->world.result == WON;
    int32_t heading = midp_font_get_height(view->bold_font);
    int32_t line = midp_font_get_height(view->font), padding = view->scale == 1 ? 4 : 2;
    int32_t height = heading + 2 * line + 2 * padding;
    int32_t room = view_y(view, -kinds[HERO].height) - hud_height(view) - height;
    int32_t top = hud_height(view) + clamp(room / 2, 0, INT32_MAX);

    view_fill(g, view->palette->highlight, (ActorBox){0, top, view->width, height});
    view_fill(g, view->palette->panel, (ActorBox){0, top + 1, view->width, height - 2});
    midp_graphics_set_font(g, view->bold_font);
    midp_graphics_set_color(g, view->palette->highlight);
    const char *brief = paused ? "PAUSED" : won ? "YOU WIN!" : "GAME OVER";
    MIDP_TRY(view_draw_line(view, g, !paused && won ? "THE STREET IS SAFE!" : brief, brief,
                            top + padding));

    char score[24], long_score[32];
    snprintf(score, sizeof score, "Score %d", game->world.score);
    snprintf(long_score, sizeof long_score, "High score: %d", game->world.score);
    int32_t y = top + padding + heading;
    midp_graphics_set_font(g, view->font);
    midp_graphics_set_color(g, view->palette->text);
    MIDP_TRY(view_draw_line(view, g, game->new_score ? long_score : score, score, y));
    if (paused)
        return view_draw_line(view, g, "FIRE or 5: resume", "5: resume", y + line);
    if (game->new_score)
        return view_draw_line(view, g, "FIRE or 5: enter your name", "5: enter name", y + line);
    return view_draw_line(view, g, "FIRE or 5: play again", "5: play again", y + line);
}
