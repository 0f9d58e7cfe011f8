// Written into a static site's 404 page. Home is the nearest folder above that holds the app.

{
  const link = document.getElementsByTagName("a")[0];

  /** @param {string[]} folders */
  const lookIn = (folders) => {
    if (folders.length === 0) return;
    const home = `${location.origin}${folders.join("/")}/`;
    const landmark = new Image();
    landmark.onload = () => link.setAttribute("href", home);
    landmark.onerror = () => lookIn(folders.slice(0, -1));
    landmark.src = `${home}{{landmark}}`;
  };
  lookIn(location.pathname.split("/").slice(0, -1));
}
