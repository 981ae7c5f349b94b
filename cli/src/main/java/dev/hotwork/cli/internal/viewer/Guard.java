package dev.hotwork.cli.internal.viewer;

import io.javalin.http.Context;
import io.javalin.http.HttpResponseException;
import io.javalin.http.HttpStatus;
import java.util.List;
import java.util.regex.Pattern;

/** Keeps other sites out. A page of theirs can make the user's browser call this machine. */
final class Guard {
    /** A name that someone has pointed at 127.0.0.1 fails this. Any port passes, so that a tunnel works. */
    private static final Pattern HOST = Pattern.compile("(?i)(127\\.0\\.0\\.1|localhost|\\[::1])(:\\d{1,5})?");

    private Guard() {}

    static void check(Context request) {
        String host = String.valueOf(request.header("Host"));
        if (!HOST.matcher(host).matches()) {
            throw refusal("the Host must be 127.0.0.1 or localhost; use the address that hotwork printed");
        }
        String origin = request.header("Origin");
        if (origin != null && !origin.equalsIgnoreCase("http://" + host)) {
            throw refusal("the Origin is another site; only the viewer's own page may call it");
        }
        // Browsers send no Origin with a link or an image. A link to the page itself does no harm.
        String site = request.header("Sec-Fetch-Site");
        if (site != null
                && !List.of("same-origin", "none").contains(site)
                && !request.path().equals("/")) {
            throw refusal("the request comes from another site; only the viewer's own page may call it");
        }
    }

    private static HttpResponseException refusal(String cause) {
        return new HttpResponseException(HttpStatus.FORBIDDEN.getCode(), cause);
    }
}
