title: Advent of Code 2019, Illustrated
author: ""
copyright: ""

# The site shows the outputs stored in the notebooks. `pytest --nbval notebooks` proves them current.
execute:
  execute_notebooks: "off"

parse:
  myst_enable_extensions: [dollarmath, amsmath]

html:
  favicon: book/static/star.svg
  home_page_in_navbar: false

sphinx:
  extra_extensions: [sphinx.ext.githubpages]
  local_extensions:
    book.extension: .
  recursive_update: true
  config:
    language: en
    # Nothing else is a page: not .venv, and not a reader's inputs.
    include_patterns: [book/*.md, notebooks/*.ipynb]
    myst_heading_anchors: 3
    smartquotes_action: qe # `--input` keeps its two hyphens
    mathjax_path: mathjax/tex-chtml.js # book/extension/borrowed.py copies it
    mathjax3_config:
      options: {enableMenu: false} # Its entries load parts of MathJax that the site leaves out.
    nb_code_prompt_show: Show the answer # Only the answers to exercises are folded.
    nb_code_prompt_hide: Hide the answer
    nb_ipywidgets_js: {} # by default it comes from a CDN
    nb_merge_streams: true
    nb_render_markdown_format: myst # as in JupyterLab, Markdown output may hold tables and maths
    templates_path: [book/templates]
    html_static_path: [book/static]
    html_css_files: [book.css]
    html_context:
      default_mode: auto
    html_theme_options:
      footer_content_items: [colophon.html]
      logo:
        text: Advent of Code 2019, Illustrated
      pygments_light_style: github-light-colorblind
      pygments_dark_style: github-dark-colorblind
      navigation_with_keys: false # the arrow keys belong to players and to wide code
      search_bar_text: Search the book
      toc_title: On this page
      use_fullscreen_button: false
