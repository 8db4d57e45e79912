bench_programs = {
  'sdl': executable('bench-sdl', 'bench-sdl.c', 'stopwatch.c', dependencies: [sdl, glib, base]),
  'bare': executable('bench-bare', 'bench-bare.c', dependencies: adwaita),
  'frames': executable('bench-frames', 'bench-frames.c', 'playing.c', 'stopwatch.c', dependencies: [game, adwaita]),
  'hold': executable('bench-hold', 'bench-hold.c', 'playing.c', 'stopwatch.c', dependencies: [game, adwaita]),
  'editor': executable('bench-editor', 'bench-editor.c', 'stopwatch.c', dependencies: editor_ui),
  'keeping': executable('bench-keeping', 'bench-keeping.c', 'stopwatch.c', dependencies: core),
  'preview': executable('bench-preview', 'bench-preview.c', 'stopwatch.c', dependencies: core),
}

foreach group : ['engine', 'files', 'start', 'editing', 'window', 'time', 'wide', 'memory']
  benchmark(group, gui_python,
    args: ['-B', files('bench.py'), meson.project_build_root(), group],
    depends: gui_depends + [bench_programs['sdl'], bench_programs['bare'], bench_programs['frames'],
      bench_programs['hold'], bench_programs['editor'], bench_programs['keeping'], bench_programs['preview']],
    timeout: 1200,
    verbose: true,
  )
endforeach
