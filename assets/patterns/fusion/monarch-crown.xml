<?xml version="1.0"?>
<!-- A crown: tall points with a slower band between them. Pass between two points, then step into a point's wake. -->
<bulletml xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top">
    <fire>
      <direction type="aim">-60</direction>
      <speed>2.1</speed>
      <bullet label="star"/>
    </fire>
    <repeat>
      <times>6</times>
      <action>
        <fire>
          <direction type="sequence">20</direction>
          <speed>2.1</speed>
          <bullet label="star"/>
        </fire>
      </action>
    </repeat>
    <fire>
      <direction type="aim">-50</direction>
      <speed>1.5</speed>
      <bullet label="orb"/>
    </fire>
    <repeat>
      <times>5</times>
      <action>
        <fire>
          <direction type="sequence">20</direction>
          <speed>1.5</speed>
          <bullet label="orb"/>
        </fire>
      </action>
    </repeat>
    <wait>70</wait>
    <fire>
      <direction type="aim">-60</direction>
      <speed>2.1</speed>
      <bullet label="star"/>
    </fire>
    <repeat>
      <times>6</times>
      <action>
        <fire>
          <direction type="sequence">20</direction>
          <speed>2.1</speed>
          <bullet label="star"/>
        </fire>
      </action>
    </repeat>
  </action>
</bulletml>
