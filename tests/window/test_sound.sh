# shellcheck shell=bash disable=SC2154
# Sound, through a PulseAudio server of our own that plays into nothing.
# Every test in the other topics runs with no sound device at all.

recording=$scratch/recording.raw
sound_processes=()

plug_in_speakers() {
    HOME=$pulse XDG_RUNTIME_DIR=$pulse XDG_CONFIG_HOME=$pulse pulseaudio -n --daemonize=no \
        --exit-idle-time=-1 --use-pid-file=no --disable-shm=yes \
        -L "module-native-protocol-unix socket=$pulse/socket auth-anonymous=1" \
        -L 'module-null-sink sink_name=game rate=48000 channels=2 norewinds=1' 2>/dev/null &
    sound_processes=("$!")
    eventually pactl info >/dev/null 2>&1
    parec -d game.monitor --format=s16le --latency-msec=20 --raw >"$recording" 2>/dev/null &
    sound_processes+=("$!")
    eventually test -s "$recording"
}

unplug_speakers() {
    kill "${sound_processes[@]}" 2>/dev/null || true
    wait "${sound_processes[@]}" || true
    sound_processes=()
    rm -f "$recording"
}

start_sound_server() {
    pulse=$(mktemp -d) # Not under build/: a socket's path has to be short.
    afterwards rm -rf "$pulse"
    afterwards export "PULSE_SERVER=$PULSE_SERVER"
    afterwards unplug_speakers
    afterwards kill_game
    export PULSE_SERVER=unix:$pulse/socket
    plug_in_speakers
}

start_with_speakers() {
    start_sound_server
    start "$@"
}

# heard_since BYTES
heard_since() {
    (($(tail -c "+$(($1 + 1))" "$recording" | tr -d '\0' | wc -c) > 1000))
}

# key_is_heard_since BYTES: moving through a menu makes a sound.
key_is_heard_since() {
    xdotool key Down sleep 0.1
    heard_since "$1"
}

test_sound_is_heard_with_at_most_40_ms_queued() {
    start_with_speakers
    spy watch_sound_queue
    if heard_since 0; then
        fail "the title is not silent"
    fi
    eventually key_is_heard_since 0
    eventually queue_was_watched
    expect 'most_queued > 0' 'most_queued <= 48 * 40'
}

queue_was_watched() {
    xdotool key Down
    sees 'paddings > 30'
}

# The numbers that the sound server has given to the streams that are open.
streams() {
    pactl list short sink-inputs | cut -f 1
}

test_the_stream_runs_through_silence_while_focused() {
    start_with_speakers
    await 'mixed > 48000 * 3' # Without the focus it stops after two seconds.
}

test_without_the_focus_the_stream_stops_but_stays_open() {
    start_with_speakers
    await 'mixed > 0'
    local before
    before=$(streams)
    switch_away
    eventually has_stopped mixed
    come_back
    await "mixed > ${seen[mixed]}" # Before there is anything to hear.
    eventually key_is_heard_since "$(wc -c <"$recording")"
    [[ $before && $(streams) == "$before" ]] || fail "streams: $before, then $(streams)"
}

test_the_silent_stream_stops_without_input_and_restarts_on_any_input() {
    start_with_speakers "${quiet_match[@]}"
    await 'mixed > 0' inactivity_timeout=120000
    spy inactivity_timeout 500
    xdotool key Escape
    await screen=pause
    eventually has_stopped mixed
    expect focused=1
    xdotool key F6 # It makes no sound.
    await "mixed > ${seen[mixed]}"
    eventually has_stopped mixed
    point_at 3 3
    await "mixed > ${seen[mixed]}"
}

test_without_a_device_endless_sound_is_mixed_in_real_time_at_most() {
    start_with_speakers
    spy always_audible
    await 'mixed > 0'
    unplug_speakers
    spy look
    local start_seconds=$SECONDS start_count=${seen[mixed]}
    await "mixed > $start_count + 2 * 48000"
    expect "mixed < $start_count + ($SECONDS - $start_seconds + 2) * 48000"
}

test_endless_sound_finds_a_device_that_appears_later() {
    start_with_speakers
    spy always_audible
    eventually key_is_heard_since 0
    unplug_speakers
    plug_in_speakers
    eventually has_stream
}

has_stream() {
    [[ $(streams) ]]
}

test_a_muted_game_leaves_the_device_alone() {
    start_with_speakers --mute
    xdotool key Down
    await 'frames > 60'
    expect mixed=0
    has_no_stream
}

has_no_stream() {
    [[ ! $(streams) ]]
}

test_muting_closes_the_stream_until_the_volume_is_back() {
    start_with_speakers
    await 'mixed > 0'
    spy mute 1
    eventually has_no_stream
    spy mute 0
    await "mixed > ${seen[mixed]}"
    eventually key_is_heard_since "$(wc -c <"$recording")"
}

test_sound_returns_with_its_device() {
    start_with_speakers
    eventually key_is_heard_since 0
    unplug_speakers
    xdotool key Down
    settle
    plug_in_speakers
    eventually key_is_heard_since 0
}

test_a_match_plays_with_no_device_and_no_xinput() {
    start "${quiet_match[@]}"
    xdotool key space
    await screen=play
    hold key w
    await 'paddles=[1-9]*'
    close_game
}
