site_folder: This is not empty and holds no site built by sss, so it was left alone. Name a new or empty folder.
site_unwritable: "The site could not be built: {cause}. The last good site is untouched."
broken_link: The link “{link}” leads nowhere. Mend it in templates/ and build again; the last good site is untouched.
template: "This template failed: {cause}. Mend it, or delete it to use the standard one; the last good site is untouched."
port_taken: "Port {port} cannot be used: {cause}. Choose another with --port."
