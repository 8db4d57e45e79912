render_rig = static_library('render-rig', 'rig.c', dependencies: [render, support])

foreach name : ['actors', 'cache', 'effects', 'scenery']
  test('render-' + name,
    executable('test-render-' + name, 'test-' + name + '.c',
      link_with: render_rig,
      dependencies: [render, support, pixman, gdk_pixbuf],
    ),
    env: test_env,
    timeout: 120,
  )
endforeach
