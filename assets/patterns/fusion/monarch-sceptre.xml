<?xml version="1.0"?>
<!-- Each jewel levels an arrowhead at you. One clear step takes you past its barbs. It comes twice at a high rank. -->
<bulletml xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top">
    <repeat>
      <times>1+$rank*1.6</times>
      <action>
        <fire>
          <direction type="aim">0</direction>
          <speed>2.4</speed>
          <bullet label="dart"/>
        </fire>
        <wait>6</wait>
        <fire>
          <direction type="sequence">-3</direction>
          <speed>2.4</speed>
          <bullet label="dart"/>
        </fire>
        <fire>
          <direction type="sequence">6</direction>
          <speed>2.4</speed>
          <bullet label="dart"/>
        </fire>
        <wait>6</wait>
        <fire>
          <direction type="sequence">-9</direction>
          <speed>2.4</speed>
          <bullet label="dart"/>
        </fire>
        <fire>
          <direction type="sequence">12</direction>
          <speed>2.4</speed>
          <bullet label="dart"/>
        </fire>
        <wait>24</wait>
      </action>
    </repeat>
  </action>
</bulletml>
