"""A server's leagues as one web page that loads nothing."""

from bot.league.site.page import web_page
