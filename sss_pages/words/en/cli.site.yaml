build:
  working: Building the site
  done: "The site is built. Open {page} in a browser, or run `sss serve`."
serve:
  ready: "The site is at {address} (Ctrl+C stops it)."
