// The rematch handshake and the pause, as menu rows.
#include "frontend/online.h"
#include "frontend/page.h"

bool online_add_rematch_row(App *app) {
    InputStream *stream = &app->connection->stream;
    if (app->connection->error == NET_ERROR_PEER_REJOINING) {
        app_pop_screen(app); // The lobby accepts the guest again.
    }
    ui_disable_next(app->ui, !online_is_connected(app));
    stream->is_ready |= ui_button(app->ui, "again", "Play again");
    return online_is_connected(app) && stream_next_round(stream);
}

const char *online_get_rematch_status(const App *app) {
    const Connection *connection = app->connection;
    if (connection->error) {
        return connection_get_error_text(connection).cause;
    }
    if (connection->stream.is_ready) {
        return "Waiting for opponent...";
    }
    return connection->stream.is_peer_ready ? "Opponent wants a rematch" : "";
}

void online_add_pause_note(App *app) {
    bool is_stalled = connection_is_stalled(app->connection);
    page_add_note(app->ui, is_stalled ? "Reconnecting..." : "Either player can resume.");
}

void online_leave(App *app) {
    connection_close(app->connection, NET_OK);
    app_return_to_title(app);
}
